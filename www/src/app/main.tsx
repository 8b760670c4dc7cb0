import "../ui/theme.css";
import "../ui/controls.css";
import "./layout.css";
import "./compact.css";
import { render } from "preact";
import { enrol } from "../puzzles";
import { App } from "./App";
import { followAddress } from "./history";
import { keepInputs } from "./memory";
import { register } from "./register";

enrol(register);
followAddress();
keepInputs();
render(<App />, document.getElementById("app") ?? document.body);
