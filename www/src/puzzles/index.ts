import type { Puzzle } from "malpan";
import { mafia } from "./mafia";
import { stones } from "./stones";
import type { PuzzleUi } from "./types";
import { yut } from "./yut";

const register: { [P in Puzzle]: PuzzleUi<P> } = { yut, mafia, stones };

/** Callers look a puzzle up by the tag of the scene or setup that they pass it, which types cannot follow. */
export const puzzles = register as unknown as Record<Puzzle, PuzzleUi>;

export function isPuzzle(name: string): name is Puzzle {
  return Object.hasOwn(puzzles, name);
}
