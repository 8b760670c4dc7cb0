/** The workers that run one program: as many as there are cases waiting, up to a width. */

import { proxy } from "comlink";
import type { Listener } from "../../engine/api";
import { KillableWorker } from "./killable";
import type { ProgramWorker } from "./protocol";

export type CaseWorker = KillableWorker<ProgramWorker<unknown>>;
type Spawn = new () => Worker;

/** How long a loaded runtime waits for the next check before it gives its memory back. */
const KEEP_MS = 10 * 60_000;

/** Workers that no check is using, with their runtime loaded or on its way. */
const spares: { worker: CaseWorker; expiry: ReturnType<typeof setTimeout> }[] = [];

function keep(worker: CaseWorker): void {
  spares.push({ worker, expiry: setTimeout(() => worker.kill(), KEEP_MS) });
}

function spareOrNew(spawn: Spawn): CaseWorker {
  const index = spares.findIndex(({ worker }) => worker.spawn === spawn);
  const [spare] = index < 0 ? [] : spares.splice(index, 1);
  clearTimeout(spare?.expiry);
  return spare?.worker ?? new KillableWorker(spawn);
}

/** Loads `program` into a spare worker. A failure is left for the check to meet again, and report. */
export function warmWorker(spawn: Spawn, program: unknown): void {
  const worker = spareOrNew(spawn);
  keep(worker);
  if (worker.isAlive) return;
  const ignore = (): void => {};
  worker.call((api) => api.load(program, proxy(ignore)), new AbortController().signal).catch(ignore);
}

/** One for each core. Any of them may take 512 MB, so there is at most one for each gigabyte. */
export function poolWidth(): number {
  const { hardwareConcurrency = 1, deviceMemory = 4 } = navigator as Partial<Navigator> & { deviceMemory?: number };
  return Math.max(1, Math.floor(Math.min(hardwareConcurrency, deviceMemory, 8)));
}

export class Pool {
  #size = 0;
  #loading = 0;
  #idle: CaseWorker[] = [];
  #waiting: { resolve(worker: CaseWorker): void; reject(reason: unknown): void }[] = [];
  #closing = new AbortController();
  /** Fires when the check is stopped or the pool is closed. */
  readonly ended: AbortSignal;

  constructor(
    readonly spawn: Spawn,
    readonly program: unknown,
    public width: number,
    abort: AbortSignal,
  ) {
    this.ended = AbortSignal.any([abort, this.#closing.signal]);
    this.ended.addEventListener("abort", () => {
      this.#idle.splice(0).forEach(keep);
      this.#turnAway(this.ended.reason);
    });
  }

  /** Adds a worker, and rejects if it cannot be loaded. */
  async grow(progress: Listener = () => {}): Promise<void> {
    const worker = spareOrNew(this.spawn);
    this.#size++;
    this.#loading++;
    try {
      await worker.call((api) => api.load(this.program, proxy(progress)), this.ended);
    } catch (error) {
      this.#size--;
      throw error;
    } finally {
      this.#loading--;
    }
    this.#giveBack(worker);
  }

  /** Gives `job` the first worker to come free. If the job kills it, another takes its place. */
  async lend<T>(job: (worker: CaseWorker) => Promise<T>): Promise<T> {
    this.ended.throwIfAborted();
    const worker = await new Promise<CaseWorker>((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#serve();
    });
    try {
      return await job(worker);
    } finally {
      this.#giveBack(worker);
    }
  }

  /** Busy workers are killed, and idle ones kept for the next check. */
  close(): void {
    this.#closing.abort();
  }

  #giveBack(worker: CaseWorker): void {
    if (!worker.isAlive) this.#size--;
    else if (this.ended.aborted) keep(worker);
    else this.#idle.push(worker);
    this.#serve();
  }

  #serve(): void {
    for (const worker of this.#idle.splice(0, this.#waiting.length)) this.#waiting.shift()?.resolve(worker);
    while (this.#waiting.length > this.#loading && this.#size < this.width) {
      this.grow().catch((error) => {
        // The machine may have no room for one more. Those that it has can finish the work.
        if (this.#size > 0) this.width = this.#size;
        else this.#turnAway(error);
      });
    }
  }

  #turnAway(reason: unknown): void {
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}
