import "./mafia.css";
import { catalogue } from "../catalogue";
import type { PuzzleUi } from "../types";
import { Board } from "./Board";
import { Editor } from "./Editor";
import { examples } from "./examples";
import { words } from "./words";

export const mafia: PuzzleUi<"mafia"> = {
  problem: () => "1079",
  words,
  mistakes: catalogue(
    ["greedy", "night-first", "memo-alive-only", "day-changes-guilt", "tie-to-highest", "one-based"],
    () => import("./mistakes"),
  ),
  hasWideInput: false,
  examples,
  techniques: Object.keys(words.peek().techniques),
  Editor,
  Board,
  mark: String,
};
