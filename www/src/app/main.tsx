import "../ui/theme.css";
import "../ui/controls.css";
import "./layout.css";
import { render } from "preact";
import { enrol } from "../puzzles";
import { App } from "./App";
import { followAddress } from "./history";
import { register } from "./register";

enrol(register);
followAddress();
render(<App />, document.getElementById("app") ?? document.body);
