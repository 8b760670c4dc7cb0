/** One press of Check: load the runtime, then run whatever the engine asks for. */

import { computed, signal } from "@preact/signals";
import type { Outcome, Puzzle, Report, Symptom } from "malpan";
import { judge } from "../engine/judge";
import { languages, type RunnableId } from "../languages";
import type { Caveat } from "../languages/common/protocol";
import type { Runner } from "../languages/common/runner";
import { puzzles } from "../puzzles";
import { puzzle } from "./draft";
import { withPlainSpaces } from "./source";

/** The command line's default too, so both run the same cases. */
const SEED = 1;
/** Longer than the engine's excerpts, so that it can tell when it has cut one. */
const EXCERPT = 5000;
/** The least time for a case. A limit must never catch a right program merely because a browser runs it slowly. */
const BASE_MS = 5000;

export interface Session {
  puzzle: Puzzle;
  language: RunnableId;
  source: string;
  phase: "downloading" | "compiling" | "running" | "finished" | "stopped" | "broken";
  /** Of the download. */
  share: number;
  report?: Report;
  /** The mistake that a finished check has named. */
  symptom?: Symptom;
  /** What is known of the run that failed. */
  caveat?: Caveat;
  seconds?: number;
}

const latest = signal<Session | undefined>(undefined);
export const session = computed(() => (latest.value?.puzzle === puzzle.value ? latest.value : undefined));
export const isBusy = computed(() => ["downloading", "compiling", "running"].includes(session.value?.phase ?? ""));

let running: AbortController | undefined;

export function stop(): void {
  running?.abort();
}

/** Keeps the record of a whole check small. */
function shortened(outcome: Outcome): Outcome {
  return "text" in outcome ? { ...outcome, text: outcome.text.trim().slice(0, EXCERPT) } : outcome;
}

export async function check(language: RunnableId, source: string): Promise<void> {
  stop();
  const controller = new AbortController();
  running = controller;
  const abort = controller.signal;
  let state: Session = { puzzle: puzzle.peek(), language, source, phase: "downloading", share: 0 };
  const update = (part: Partial<Session>): void => {
    state = { ...state, ...part };
    if (running === controller) latest.value = state;
  };
  update({});

  let runner: Runner | undefined;
  let known: Partial<Session> = {};
  try {
    runner = await languages[language].prepare({
      source: withPlainSpaces(source),
      hasWideInput: puzzles[state.puzzle].hasWideInput,
      abort,
      onDownload: (share) => update({ share }),
      onCompile: () => update({ phase: "compiling" }),
    });
    const outcomes: Outcome[] = [];
    const runs = new Map<string, Pick<Session, "caveat" | "seconds">>();
    for (;;) {
      const { next, report, symptom } = await judge.run((engine) => engine.check(state.puzzle, SEED, outcomes), abort);
      known = { report, symptom, ...runs.get(report.failure?.input ?? "") };
      // The first failure stays as it is until the end: a page that changed with every run could not be read.
      const first = next && state.report?.failure && state.report;
      update(
        first ? { report: { ...first, stage: report.stage } } : { ...known, phase: next ? "running" : "finished" },
      );
      if (!next) break;
      const limitMs = BASE_MS + next.effort * languages[language].msPerCall;
      const { outcome, caveat } = await runner.run(next.input, limitMs);
      outcomes.push(shortened(outcome));
      runs.set(next.input.trim(), { caveat, seconds: Math.round(limitMs / 1000) });
    }
  } catch {
    update({ ...known, phase: abort.aborted ? "stopped" : "broken" });
  } finally {
    runner?.close();
  }
}
