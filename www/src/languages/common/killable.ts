import { type Remote, wrap } from "comlink";
import type { Tap } from "./news";

/** A worker that starts when it is first called, and again after it has been killed. */
export class KillableWorker<Api> {
  #worker: Worker | undefined;
  #api: Remote<Api> | undefined;
  #death = new AbortController();

  constructor(readonly spawn: new () => Worker) {}

  get isAlive(): boolean {
    return this.#worker !== undefined;
  }

  /** Calls that have not been answered are rejected. */
  kill(reason: unknown = new Error("The worker was killed.")): void {
    this.#death.abort(reason);
    this.#death = new AbortController();
    this.#worker?.terminate();
    this.#worker = this.#api = undefined;
  }

  /** If `abort` fires or the call fails, the worker is killed. `tap` hears its news meanwhile. */
  async call<T>(job: (api: Remote<Api>) => Promise<T>, abort: AbortSignal, tap?: Tap): Promise<T> {
    abort.throwIfAborted();
    this.#worker ??= new this.spawn();
    this.#api ??= wrap<Api>(this.#worker);
    const [worker, api, done] = [this.#worker, this.#api, new AbortController()];
    const stop = AbortSignal.any([abort, this.#death.signal]);
    try {
      return await new Promise<T>((resolve, reject) => {
        stop.addEventListener("abort", () => reject(stop.reason), { signal: done.signal });
        worker.addEventListener("error", (event) => reject(new Error(event.message)), { signal: done.signal });
        worker.addEventListener("message", ({ data }) => data.news && tap?.(data.news), { signal: done.signal });
        job(api).then(resolve, reject);
      });
    } catch (error) {
      if (this.#worker === worker) this.kill(error);
      throw error;
    } finally {
      done.abort();
    }
  }
}
