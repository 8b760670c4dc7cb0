/** What the Check tab can ask of the full package. */

import { expose } from "comlink";
import {
  type Case,
  Check,
  initSync,
  mistakes,
  type Outcome,
  type Puzzle,
  type Report,
  read,
  type Symptom,
  solve,
} from "malpan";
import { holdForLife } from "./life";

interface Progress {
  next: Case | undefined;
  report: Report;
  symptom: Symptom | undefined;
}

let checking: { check: Check; recorded: number } | undefined;

const api = {
  start(module: WebAssembly.Module, life: string): Promise<boolean> {
    initSync({ module });
    return holdForLife(life);
  },

  mistakes: (puzzle: Puzzle): Symptom[] => mistakes(puzzle),

  /** The mistakes that print `printed` on `text`. None outside the official range, where they are not modelled. */
  lookUp(puzzle: Puzzle, text: string, printed: string): Symptom[] | "right" | "unofficial" {
    if (read(puzzle, text).notices.length > 0) return "unofficial";
    return solve(puzzle, text).answer === printed ? "right" : mistakes(puzzle, text, printed);
  },

  /** `outcomes` are those of every run so far, so a fresh worker can take over. An empty list starts a new check. */
  check(puzzle: Puzzle, seed: number, outcomes: Outcome[]): Progress {
    if (outcomes.length === 0 || !checking) {
      checking?.check.free();
      checking = { check: new Check(puzzle, seed), recorded: 0 };
    }
    const { check, recorded } = checking;
    for (const outcome of outcomes.slice(recorded)) check.record(outcome);
    checking.recorded = outcomes.length;
    return { next: check.nextCase(), report: check.report(), symptom: check.symptom() };
  },
};

export type JudgeApi = typeof api;
expose(api);
