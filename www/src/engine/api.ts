/** What a worker can be asked. Every call names its game, so a fresh worker can take over from a dead one. */

import {
  type Analysis,
  type Cause,
  type Direction,
  type Frame,
  type Goal,
  type Input,
  type InputError,
  initSync,
  type Mark,
  type Node,
  type Options,
  type Place,
  Play,
  type Puzzle,
  random,
  read,
  type Solution,
  type Status,
  solve,
  Trace,
} from "malpan-slim/malpan.js";
import { holdForLife } from "./life";

export interface Game {
  puzzle: Puzzle;
  text: string;
  options: Options;
}

export interface Count {
  steps: number;
  calls: number;
  status: Status;
  bests: Mark[];
}

export type Refusal = Cause & Place;
export type Listener = (share: number) => void;

/** Keeps the object for the latest game, and frees the one before: wasm memory is not collected. */
function latest<T extends { free(): void }>(
  Class: new (puzzle: Puzzle, text: string, options: Options) => T,
): (game: Game) => T {
  let kept: { key: string; object: T } | undefined;
  return (game) => {
    const key = JSON.stringify(game);
    if (kept?.key !== key) {
      kept?.object.free();
      kept = undefined;
      kept = { key, object: new Class(game.puzzle, game.text, game.options) };
    }
    return kept.object;
  };
}

const traceOf = latest(Trace);
const playOf = latest(Play);

/** The trace, counted up to `step`. There is counting left to do only after a restart. */
function traceTo(game: Game, step: number): Trace {
  const trace = traceOf(game);
  while (trace.steps <= step && !trace.measure(0));
  return trace;
}

export const api = {
  start(module: WebAssembly.Module, life: string): Promise<boolean> {
    initSync({ module });
    return holdForLife(life);
  },

  /** The refusal comes back as data, because an error loses its fields on the way out of a worker. */
  read({ puzzle, text, options }: Game): { input: Input } | { refusal: Refusal } {
    try {
      return { input: read(puzzle, text, options) };
    } catch (error) {
      if (error instanceof Error && "code" in error) return { refusal: { ...(error as InputError) } };
      throw error;
    }
  },

  random: (puzzle: Puzzle, seed: number): string => random(puzzle, seed),
  solve: ({ puzzle, text, options }: Game, progress?: Listener): Solution => solve(puzzle, text, options, progress),
  bestLine: (game: Game, progress?: Listener): Frame[] => playOf(game).bestLine(progress),
  analyse: (game: Game, moves: number[], progress?: Listener): Analysis => playOf(game).analyse(moves, progress),

  measure(game: Game, budgetMs: number): Count {
    const trace = traceOf(game);
    trace.measure(budgetMs);
    return { steps: trace.steps, calls: trace.calls, status: trace.status, bests: trace.bests };
  },

  frame: (game: Game, step: number): Frame => traceTo(game, step).frame(step),
  tree: (game: Game, step: number, open: number[]): Node | undefined => traceTo(game, step).tree(step, open),
  seek: (game: Game, from: number, direction: Direction, goal: Goal): number | undefined =>
    traceTo(game, from).seek(from, direction, goal),
};

export type Api = typeof api;
