/** The recording that is open in the explorer. It is in no link, and is not stored. */

import { batch, signal } from "@preact/signals";
import { isSameJob, type Job, LONG_MS } from "../run/job";
import { begin, dismissRun } from "../run/state";
import { found } from "./inquiry";
import { type Recorded, record } from "./record";

export const watched = signal<Recorded | undefined>(undefined);
export const step = signal(0);
/** The steps from which a question led elsewhere, for the way back. */
export const trail = signal<number[]>([]);

let release: (() => void) | undefined;

export const endedWell = ({ result, cut }: Recorded): boolean => !cut && result?.outcome.kind === "printed";

export function openWatch(recorded: Recorded, at = endedWell(recorded) ? 1 : recorded.steps - 1): void {
  const earlier = release;
  release = recorded.hold();
  earlier?.();
  batch(() => {
    watched.value = recorded;
    step.value = at;
    trail.value = [];
    dismissRun();
  });
}

export function closeWatch(): void {
  watched.value = undefined;
  release?.();
}

export async function startWatch(job: Job): Promise<void> {
  const known = found.peek();
  if (known && endedWell(known) && isSameJob(known.job, job)) return openWatch(known);
  const { abort, dismissed, update, onPhase } = begin({ job, isWatched: true, limitMs: LONG_MS });
  const taken = await record(job, { limitMs: LONG_MS, abort, onPhase }, dismissed);
  if ("thread" in taken) return openWatch(taken);
  update({ result: taken.result, phase: taken.cut === "stopped" || taken.cut === "broken" ? taken.cut : "finished" });
}
