/**
 * Stops a program that holds too much memory. A worker cannot ask its engine how much is in use, and most of what is
 * allocated is soon garbage. So allocation is only counted, and every so often a census weighs what can be reached.
 */

import { JavaObject, type Reference, type Value } from "../link/model";

/** What is allocated between one census and the next. */
const INTERVAL = 192 << 20;
const ARRAY_HEADER = 16;
/** What an engine spends on a typed array, beyond what a JVM does. */
export const TYPED_ARRAY_EXTRA = 160;

export class OutOfMemory {
  constructor(
    /** Whether a JVM would have needed as much. */
    readonly isCertain: boolean,
    /** In bytes, without the request that was refused. */
    readonly held: number,
  ) {}
}

export interface HeapOwner {
  /** In bytes. */
  limit: number;
  statics(): Value[];
  isDeepInRecursion(): boolean;
}

export class Heap {
  /** JavaScript's variables cannot be listed, so each of the program's methods copies its latest references here. */
  readonly locals: Value[] = [];
  /** The latest large array, for when only the library's own variables hold a collection. */
  large: Reference | null = null;
  /** An array of arrays that is being filled, and that no variable holds yet. */
  unfinished: Reference | null = null;
  #untilCensus = INTERVAL;
  #censuses = 0;
  /** Allocated deep in a recursion, whose outer calls may hold it unseen. */
  #unseen = 0;

  constructor(readonly owner: HeapOwner) {}

  /** Called before each allocation. */
  readonly charge = (bytes: number): void => {
    if (bytes > this.#untilCensus) this.#census(bytes);
    else this.#untilCensus -= bytes;
  };

  reset(): void {
    this.locals.fill(null);
    this.large = null;
    this.#untilCensus = INTERVAL;
    this.#unseen = 0;
  }

  #census(wanted: number): void {
    const { limit } = this.owner;
    const { held, extra } = weigh(
      [...this.owner.statics(), ...this.locals, this.large, this.unfinished],
      ++this.#censuses,
    );
    this.#unseen = this.owner.isDeepInRecursion() ? this.#unseen + Math.max(INTERVAL, wanted) : 0;
    if (held + wanted > limit) throw new OutOfMemory(true, held);
    if (held + extra > limit * 1.5 || this.#unseen > limit * 3) throw new OutOfMemory(false, held);
    this.#untilCensus = INTERVAL;
  }
}

/** The bytes that a JVM would need for all that `pending` leads to, and those that an engine needs besides. */
function weigh(pending: unknown[], mark: number): { held: number; extra: number } {
  let [held, extra] = [0, 0];
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    const marked = value as { mark?: number };
    if (marked.mark === mark) return;
    marked.mark = mark;
    pending.push(value);
  };
  pending.splice(0).forEach(visit);
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next instanceof JavaObject) {
      held += next.type.size;
      for (const { key } of next.type.instanceFields) visit(next[key]);
    } else if (Array.isArray(next)) {
      held += ARRAY_HEADER + 4 * next.length;
      next.forEach(visit);
    } else if (ArrayBuffer.isView(next)) {
      held += ARRAY_HEADER + next.byteLength;
      extra += TYPED_ARRAY_EXTRA;
    }
  }
  return { held, extra };
}
