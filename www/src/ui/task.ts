import { useSignalEffect } from "@preact/signals";

export function ignoreAbort(error: unknown): void {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

/** Runs `task`, and again whenever a signal changes that it read before its first `await`. */
export function useTask(task: (abort: AbortSignal) => Promise<void>): void {
  useSignalEffect(() => {
    const controller = new AbortController();
    task(controller.signal).catch(ignoreAbort);
    return () => controller.abort();
  });
}
