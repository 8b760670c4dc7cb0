import "./mafia.css";
import type { PuzzleUi } from "../types";
import { Board } from "./Board";
import { Editor } from "./Editor";
import { examples } from "./examples";
import { mistakes } from "./mistakes";
import { words } from "./words";

export const mafia: PuzzleUi<"mafia"> = {
  problem: () => "1079",
  words,
  mistakes,
  hasWideInput: false,
  examples,
  options: [],
  techniques: ["early-stop", "memo", "bound"],
  Editor,
  Board,
  mark: String,
};
