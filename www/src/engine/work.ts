/** Ties the engine's work to the signals that it depends on. */

import { type Signal, signal, useSignal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import { useTask } from "../ui/task";
import type { Wait } from "../ui/Waiting";
import type { Api, Listener } from "./api";
import { type Startable, solver, type Thread } from "./thread";

/** Raised to have all work done afresh, after a failure or a cancellation. */
export const attempts = signal(0);

/** A task that is also done afresh with each new attempt. */
export function useWork(work: (abort: AbortSignal) => Promise<void>): void {
  useTask((abort) => {
    void attempts.value;
    return work(abort);
  });
}

export interface Solving<T> {
  /** For a moment after a change this is still the earlier result, which saves a flicker. */
  result: Signal<T | undefined>;
  isFresh: Signal<boolean>;
  wait: Signal<Wait | undefined>;
}

const MOMENT_MS = 200;

type Plan<Engine, T> = () => ((engine: Remote<Engine>, progress: Listener) => Promise<T>) | undefined;

export function useSolver<T>(plan: Plan<Api, T>): Solving<T> {
  return useThread(solver, plan);
}

/** Gives `thread` the job that `plan` returns, with progress and a way to cancel. */
export function useThread<Engine extends Startable, T>(thread: Thread<Engine>, plan: Plan<Engine, T>): Solving<T> {
  const result = useSignal<T | undefined>(undefined);
  const isFresh = useSignal(false);
  const wait = useSignal<Wait | undefined>(undefined);

  useWork(async (superseded) => {
    const job = plan();
    isFresh.value = false;
    wait.value = undefined;
    if (!job) return;

    const byHand = new AbortController();
    const abort = AbortSignal.any([superseded, byHand.signal]);
    const cancel = (): void => {
      byHand.abort();
      wait.value = { again: () => attempts.value++ };
    };
    let share = 0;
    const ticker = setInterval(() => {
      if (!abort.aborted) wait.value = { share, cancel };
    }, MOMENT_MS);
    const progress = proxy((done: number): void => {
      share = done;
    });
    try {
      result.value = await thread.run((engine) => job(engine, progress), abort);
      isFresh.value = true;
      wait.value = undefined;
    } finally {
      clearInterval(ticker);
    }
  });
  return { result, isFresh, wait };
}
