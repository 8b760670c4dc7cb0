/** When a check fails for want of an undo, or for no known reason, the page records the counter-example by itself. */

import { computed, type ReadonlySignal, signal, useSignalEffect } from "@preact/signals";
import { useTask } from "../../ui/task";
import { isTableShown, roster } from "../class/state";
import { blame, failsOnInput } from "../findings";
import { isRunning } from "../run/state";
import { session } from "../session";
import { type Recorded, record } from "./record";

/** The mistakes whose line only a recording can tell. */
const OF_STATE = ["not-undone", "shared-variable"];
/** Nobody has asked for this run, so it gets less time than Watch does. */
const LIMIT_MS = 30_000;

const subject = computed(() => {
  const state = session.value;
  if (state?.phase !== "finished" || !state.report?.failure || !failsOnInput(state.report)) return undefined;
  const { mistake, caveat } = blame(state.report.failure.mistake, state.caveat);
  const named = state.symptom?.findings.map((finding) => finding.mistake) ?? [mistake];
  return (mistake ? named.some((id) => OF_STATE.includes(id ?? "")) : !caveat) ? state : undefined;
});

const isMachineFree = computed(() => !isRunning.value && !isTableShown.value && !roster.value?.running.value);

/** The recording of the present counter-example, kept only if something was seen in it. */
export const found = signal<Recorded | undefined>(undefined);
export const isInquiring = signal(false);

let settled: { release?(): void } | undefined;

/** It waits while a recording is `open`: that is likely to be of the same run. */
export function useInquiry(open: ReadonlySignal<Recorded | undefined>): void {
  useSignalEffect(() => {
    void subject.value;
    return () => {
      settled?.release?.();
      settled = found.value = undefined;
    };
  });
  useTask(async (abort) => {
    const state = subject.value;
    if (!isMachineFree.value || open.value || !state?.report?.failure) return;
    // Both effects have heard of a new subject only after this.
    await Promise.resolve();
    if (settled || abort.aborted) return;
    isInquiring.value = true;
    abort.addEventListener("abort", () => (isInquiring.value = false));
    const { puzzle, language, source } = state;
    const job = { puzzle, language, source, input: state.report.failure.input };
    const taken = await record(job, { limitMs: LIMIT_MS, abort, onPhase() {} }, abort);
    if (abort.aborted) return;
    isInquiring.value = false;
    settled = { release: "thread" in taken ? taken.hold() : undefined };
    if ("thread" in taken && taken.suspects.length > 0) found.value = taken;
    else settled.release?.();
  });
}
