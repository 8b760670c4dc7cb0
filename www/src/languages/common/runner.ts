/** Runs a program on one input after another, in a worker that can be killed. */

import { proxy } from "comlink";
import type { Listener } from "../../engine/api";
import { KillableWorker } from "./killable";
import type { CaseResult, ProgramWorker } from "./protocol";

export interface Submission {
  source: string;
  /** Whether the input holds numbers past 32 bits. */
  hasWideInput: boolean;
  abort: AbortSignal;
  onDownload: Listener;
  onCompile: () => void;
}

export interface Runner {
  run(input: string, limitMs: number): Promise<CaseResult>;
  close(): void;
}

/** Loads `program` into a new worker, and into another whenever a case leaves that one unusable. */
export async function runnerInWorker(
  spawn: new () => Worker,
  program: unknown,
  { abort, onDownload }: Submission,
): Promise<Runner> {
  const worker = new KillableWorker<ProgramWorker<unknown>>(spawn);
  const load = (progress: Listener): Promise<void> => worker.call((api) => api.load(program, proxy(progress)), abort);
  await load(onDownload);
  return {
    async run(input, limitMs) {
      if (!worker.isAlive) await load(() => {});
      const timeout = AbortSignal.timeout(limitMs);
      try {
        const result = await worker.call(async (api) => api.run(input), AbortSignal.any([abort, timeout]));
        if (result.isSpent) worker.kill();
        return result;
      } catch (error) {
        if (abort.aborted || !timeout.aborted) throw error;
        return { outcome: { kind: "timedOut" } };
      }
    },
    close: () => worker.kill(),
  };
}
