import "./ui/theme.css";
import "./ui/controls.css";
import "./layout.css";
import { render } from "preact";
import { App } from "./App";
import { followAddress } from "./state/history";

followAddress();
render(<App />, document.getElementById("app") ?? document.body);
