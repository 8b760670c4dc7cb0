/** One press of Check: load the runtime, then run whatever the engine asks for. */

import { computed, signal } from "@preact/signals";
import type { Case, Puzzle, Report, Symptom } from "malpan";
import { judge } from "../engine/judge";
import { languages, type RunnableId } from "../languages";
import type { Submission } from "../languages/common/runner";
import { puzzles } from "../puzzles";
import { draftKey, puzzle } from "./draft";
import { Findings, failsOnInput, hasFailed, logicOf, type Notes } from "./findings";
import { prepared } from "./preparing";
import { remember } from "./run/plain";
import { Schedule } from "./schedule";
import { withPlainSpaces } from "./source";
import { bestTime, limitMs, timeModel } from "./timing";

/** The command line's default too, so both run the same cases. */
const SEED = 1;

export interface Timing {
  /** The slowest case. */
  input: string;
  ms?: number;
  modelMs?: number;
  /** A time that is missing by now could not be taken. */
  isOver?: boolean;
}

export interface Session extends Notes {
  puzzle: Puzzle;
  language: RunnableId;
  source: string;
  phase: "downloading" | "compiling" | "running" | "finished" | "stopped" | "broken";
  /** Of the download. */
  share: number;
  report?: Report;
  /** The mistake that a finished check has named. */
  symptom?: Symptom;
  /** How the last check's counter-example fared this time. */
  retry?: "passes" | "fails";
  timing?: Timing;
}

type Update = (part: Partial<Session>) => void;

/** The latest of each program, by `draftKey`. */
const latest = signal<Record<string, Session | undefined>>({});
export const session = computed(() => latest.value[draftKey.value]);
export const isBusy = computed(() => ["downloading", "compiling", "running"].includes(session.value?.phase ?? ""));

/** What the next check begins with: it is what the learner has been trying to mend. */
const counterExamples = new Map<string, string>();
const running = new Map<string, AbortController>();

export function stop(): void {
  for (const controller of running.values()) controller.abort();
}

async function openSchedule(state: Session, abort: AbortSignal, update: Update): Promise<Schedule> {
  const { prepare } = languages[state.language];
  const silent: Submission = {
    source: withPlainSpaces(state.source),
    hasWideInput: puzzles[state.puzzle].hasWideInput,
    abort,
    onDownload() {},
    onCompile() {},
  };
  await prepared;
  abort.throwIfAborted();
  const runner = await prepare({
    ...silent,
    onDownload: (share) => update({ share }),
    onCompile: () => update({ phase: "compiling" }),
  });
  return new Schedule(
    runner,
    () => prepare(silent),
    (next) => limitMs(state.language, next),
  );
}

/** The verdict is on the page by now, and stands whatever happens here. */
async function time(state: Session, slow: Case, schedule: Schedule, abort: AbortSignal, update: Update): Promise<void> {
  const timing: Timing = { input: slow.input.trim() };
  update({ timing: { ...timing } });
  try {
    // Its time in the check was taken while other cases ran.
    timing.ms = await bestTime(() => schedule.run(slow));
    update({ timing: { ...timing } });
    schedule.close();
    timing.modelMs = await timeModel(state.puzzle, state.language, slow, abort);
  } catch {
    // The page says which time is missing.
  }
  update({ timing: { ...timing, isOver: true } });
}

export function newSession(puzzle: Puzzle, language: RunnableId, source: string): Session {
  return { puzzle, language, source, phase: "downloading", share: 0, remarks: [] };
}

interface Conduct {
  abort: AbortSignal;
  onChange(state: Session): void;
  /** The `draftKey` of a program that is checked again and again. Only such a one is retried and timed. */
  key?: string;
}

/** The engine holds one check at a time, so any other must have been aborted. */
export async function conduct(start: Session, { abort, onChange, key }: Conduct): Promise<void> {
  const { language } = start;
  let state = start;
  const update: Update = (part) => {
    state = { ...state, ...part };
    onChange(state);
  };
  update({});

  const plan = { puzzle: state.puzzle, seed: SEED, first: key && counterExamples.get(key) };
  const findings = new Findings();
  let schedule: Schedule | undefined;
  let known: Partial<Session> = {};
  try {
    schedule = await openSchedule(state, abort, update);
    const { reach } = schedule;
    for (;;) {
      const progress = await judge.run((engine) => engine.check(plan, findings.recorded, reach), abort);
      const { report, symptom } = progress;
      const [next, ...later] = progress.upcoming;
      known = { report, symptom, ...findings.notesOn(report) };
      if (key && report.failure && failsOnInput(report)) counterExamples.set(key, report.failure.input);
      if (plan.first && findings.recorded.length === 1) {
        known.retry = !hasFailed(report) ? "passes" : failsOnInput(report) ? "fails" : undefined;
      }
      // The first failure stays as it is until the end: a page that changed with every run could not be read.
      const first = next && state.report && hasFailed(state.report) && state.report;
      update(
        first ? { report: { ...first, stage: report.stage } } : { ...known, phase: next ? "running" : "finished" },
      );
      if (!next) break;
      const result = await schedule.run(next, later);
      findings.add(next, limitMs(language, next), result);
      if (key) remember({ ...start, input: next.input }, result.outcome);
    }
    if (key && state.report && logicOf(state.report) === "passed") {
      counterExamples.delete(key);
      if (findings.slowest) await time(state, findings.slowest.slow, schedule, abort, update);
    }
  } catch {
    update({ ...known, phase: abort.aborted ? "stopped" : "broken" });
  } finally {
    schedule?.close();
  }
}

export function check(language: RunnableId, source: string): Promise<void> {
  stop();
  const controller = new AbortController();
  const key = draftKey.peek();
  running.set(key, controller);
  const onChange = (state: Session): void => {
    if (running.get(key) === controller) adopt(state, key);
  };
  return conduct(newSession(puzzle.peek(), language, source), { abort: controller.signal, onChange, key });
}

/** Makes `state` the last check of the program in the editor. */
export function adopt(state: Session, key = draftKey.peek()): void {
  latest.value = { ...latest.peek(), [key]: state };
}
