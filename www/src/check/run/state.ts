/** One press of Run or Watch. Only one goes on at a time, and never beside a check. */

import { computed, effect, signal } from "@preact/signals";
import { languages } from "../../languages";
import type { CaseResult } from "../../languages/common/protocol";
import { ignoreAbort } from "../../ui/task";
import { stopClass } from "../class/state";
import { draft, puzzle } from "../draft";
import { isBusy, stop as stopCheck } from "../session";
import { type Expected, expectedOf } from "./expected";
import { box } from "./input";
import { execute, type Job, type Phase, RUN_MS } from "./job";
import { remember } from "./plain";
import { type Printed, Transcript } from "./transcript";

/** A flood is drawn this often, and with only this much of its end, until it is over. */
const [DRAW_MS, PASSING_TAIL] = [150, 2000];

export interface Run {
  job: Job;
  isWatched: boolean;
  limitMs: number;
  /** A watched run that ends here, and not in the explorer, left no recording. */
  phase: Phase | "finished" | "stopped" | "broken";
  share?: number;
  printed?: Printed;
  result?: CaseResult;
  expected?: Expected | "none";
}

/** While there is one, it is shown in place of the check's result. */
export const run = signal<Run | undefined>(undefined);
export const isRunning = computed(() => !["finished", "stopped", "broken", undefined].includes(run.value?.phase));

/** What the editor and the input box hold, if this edition can run it. */
export const currentJob = computed((): Job | undefined => {
  const { language, source } = draft.value;
  if (language === "other" || languages[language].downloadBytes === undefined || !source.trim()) return undefined;
  return { puzzle: puzzle.value, language, source, input: box.value.text };
});

let controllers: { stopped: AbortController; dismissed: AbortController } | undefined;

/** What it has done so far stays. */
export function stopRun(): void {
  controllers?.stopped.abort();
}

export function dismissRun(): void {
  controllers?.dismissed.abort();
  stopRun();
  run.value = undefined;
}

export interface Turn {
  abort: AbortSignal;
  dismissed: AbortSignal;
  update(part: Partial<Run>): void;
  onPhase(phase: Phase, share?: number): void;
}

/** Clears the machine for a run. */
export function begin(start: Omit<Run, "phase">): Turn {
  stopCheck();
  stopClass();
  dismissRun();
  const [stopped, dismissed] = [new AbortController(), new AbortController()];
  controllers = { stopped, dismissed };
  run.value = { ...start, phase: "downloading" };
  function update(part: Partial<Run>): void {
    const now = run.peek();
    if (now && !dismissed.signal.aborted) run.value = { ...now, ...part };
  }
  return {
    abort: stopped.signal,
    dismissed: dismissed.signal,
    update,
    onPhase: (phase, share) => update({ phase, share }),
  };
}

export async function startRun(job: Job, limitMs = RUN_MS): Promise<void> {
  const { abort, dismissed, update, onPhase } = begin({ job, isWatched: false, limitMs });
  expectedOf(job, dismissed).then((expected) => update({ expected: expected ?? "none" }), ignoreAbort);
  let [transcript, drawn] = [new Transcript(), 0];
  const drawing = setInterval(() => {
    if (transcript.size !== drawn) update({ printed: transcript.read(PASSING_TAIL) });
    drawn = transcript.size;
  }, DRAW_MS);
  try {
    const result = await execute(job, { limitMs, abort, onPhase, isWatched: false }, (news) => {
      if (news.kind === "restart") transcript = new Transcript();
      if (news.kind === "printed") transcript.add(news);
    });
    remember(job, result.outcome);
    update({ phase: "finished", result, printed: transcript.read() });
  } catch {
    update({ phase: abort.aborted ? "stopped" : "broken", printed: transcript.read() });
  } finally {
    clearInterval(drawing);
  }
}

effect(() => {
  if (isBusy.value) dismissRun();
});
