/** A worker that takes jobs in turn, and is replaced when it dies or its job is no longer wanted. */

import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import type { Api } from "./api";
import { loadModule } from "./load";
import EngineWorker from "./worker?worker";

/** A cancelled job that ends within this time is cheaper to wait for than to kill. */
const GRACE_MS = 40;

/** `restarted`: a worker died and another took over. `broken`: that failed too. */
export const health = signal<"well" | "restarted" | "broken">("well");

export type Job<T> = (engine: Remote<Api>) => Promise<T>;

interface Running {
  worker: Worker;
  engine: Remote<Api>;
  /** Rejects the job in hand. */
  interrupt?: (reason: unknown) => void;
}

export class Thread {
  #running: Running | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** Rejects if `abort` fires, so a late reply never reaches its caller. */
  run<T>(job: Job<T>, abort?: AbortSignal): Promise<T> {
    const result = this.#queue.then(() => this.#runTwice(job, abort));
    this.#queue = result.catch(() => {});
    return result.then((value) => {
      abort?.throwIfAborted();
      return value;
    });
  }

  async #runTwice<T>(job: Job<T>, abort?: AbortSignal): Promise<T> {
    for (const outcome of ["restarted", "broken"] as const) {
      try {
        return await this.#attempt(job, abort);
      } catch (error) {
        abort?.throwIfAborted();
        this.#stop(error);
        health.value = outcome;
      }
    }
    throw new DOMException("The engine is not running.", "AbortError");
  }

  async #attempt<T>(job: Job<T>, abort?: AbortSignal): Promise<T> {
    const module = await loadModule();
    abort?.throwIfAborted();
    const isNew = !this.#running;
    const running = this.#running ?? this.#spawn();
    let timer: number | undefined;
    const cancel = (): void => {
      timer = setTimeout(() => this.#stop(abort?.reason), GRACE_MS);
    };
    try {
      return await new Promise<T>((resolve, reject) => {
        running.interrupt = reject;
        const work = async (): Promise<T> => {
          if (isNew) await this.#start(running, module);
          abort?.throwIfAborted();
          abort?.addEventListener("abort", cancel);
          return job(running.engine);
        };
        work().then(resolve, reject);
      });
    } finally {
      abort?.removeEventListener("abort", cancel);
      clearTimeout(timer);
    }
  }

  async #start(running: Running, module: WebAssembly.Module): Promise<void> {
    const life = `malpan-worker-${Math.random()}`;
    if (await running.engine.start(module, life)) navigator.locks.request(life, () => this.#died(running));
  }

  #died(running: Running): void {
    if (running !== this.#running) return;
    this.#stop(new Error("The worker died."));
    health.value = "restarted";
  }

  #spawn(): Running {
    const worker = new EngineWorker();
    const running = { worker, engine: wrap<Api>(worker) };
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#died(running);
    });
    this.#running = running;
    return running;
  }

  #stop(reason: unknown): void {
    this.#running?.worker.terminate();
    this.#running?.interrupt?.(reason);
    this.#running = undefined;
  }
}

/** For jobs of a few milliseconds: reading, frames, slices of counting. */
export const quick = new Thread();
/** For jobs that may take long. */
export const solver = new Thread();
