/** Finds a puzzle by its name. The app says which there are, so that nothing below it has to know one. */

import type { Puzzle } from "malpan";
import type { PuzzleUi } from "./types";

export type Register = { [P in Puzzle]: PuzzleUi<P> };

/**
 * Empty until `enrol`, so not to be read while a module loads. Callers look a puzzle up by the tag of the scene or
 * setup that they pass it, which types cannot follow.
 */
export const puzzles = {} as Record<Puzzle, PuzzleUi>;

export function enrol(register: Register): void {
  Object.assign(puzzles, register);
}

export function isPuzzle(name: string): name is Puzzle {
  return Object.hasOwn(puzzles, name);
}

export function firstPuzzle(): Puzzle {
  const first = Object.keys(puzzles).find(isPuzzle);
  if (!first) throw new Error("No puzzle is enrolled yet.");
  return first;
}
