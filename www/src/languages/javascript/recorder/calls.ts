import type { Events } from "./events";
import type { Hooks } from "./hooks";

/** Calls that do not simply begin and end: those that can be suspended, and those whose variables others set. */
export function makeCalls(events: Events, { NOTHING, enter, leave, set, step, unset }: Hooks) {
  const GeneratorPrototype = Object.getPrototypeOf(function* () {}).prototype;
  /** Of each function. The recording can only be told of the variables of these. */
  const nearest: Record<number, Call | undefined> = {};
  /** The one that has just begun a `yield*`, for the generator that it waits for to find. */
  let delegating: Call | undefined;

  /** Each stretch that it runs for is recorded as a call of its own. The program itself has no `head`. */
  class Call {
    /** By the head of each one's `set`. */
    variables: Record<number, unknown> = {};
    /** The latest run of each of its blocks. */
    blocks: Record<number, object> = {};
    isRunning = false;
    isStale = false;
    hasEnded = false;
    outerDepth = 0;
    /** The call of the same function that it hides, and the one that waits for it with `yield*`. */
    hides: Call | undefined;
    delegator: Call | undefined;

    constructor(readonly head = -1) {
      this.resume();
    }

    resume<T>(sent?: T): T | undefined {
      const waiting = delegating;
      delegating = undefined;
      if (this.isRunning) return sent;
      this.delegator ??= waiting;
      this.delegator?.resume();
      if (this.head >= 0) this.outerDepth = enter(this.head);
      [this.isRunning, this.hides, nearest[this.head]] = [true, nearest[this.head], this];
      this.tellAll();
      return sent;
    }

    tellAll(): void {
      this.isStale = false;
      for (const head of Object.keys(this.variables)) set(Number(head), this.variables[Number(head)]);
    }

    /** A rejection, or an exception that is thrown into it, resumes it at some other step. */
    step(head: number): void {
      this.resume();
      step(head);
    }

    set<T>(head: number, value: T): T {
      if (!this.isRunning) this.resume();
      this.variables[head] = value;
      return set(head, value);
    }

    unset(head: number): void {
      delete this.variables[head];
      unset(head);
    }

    /** What the functions inside a block set its variables through. */
    open(block: number) {
      const run = {
        set: <T>(head: number, value: T, name: string): T => {
          if (this.blocks[block] !== run) return value;
          this.variables[head] = value;
          if (nearest[this.head] === this) return set(head, value);
          if (this.isRunning || this.hasEnded) events.gap("variable", name);
          this.isStale = true;
          return value;
        },
      };
      this.blocks[block] = run;
      return run;
    }

    pause<T>(value: T, result: unknown = value): T {
      for (let call: Call | undefined = this; call; call = call.delegator) call.stop(result);
      return value;
    }

    wait<T>(value: T): T {
      return this.pause(value, NOTHING);
    }

    delegate<T>(source: T): T {
      if (!Object.prototype.isPrototypeOf.call(GeneratorPrototype, source as object)) return this.wait(source);
      delegating = this;
      return source;
    }

    stop(result: unknown): void {
      if (!this.isRunning) return;
      [this.isRunning, nearest[this.head]] = [false, this.hides];
      if (this.head >= 0) leave(this.outerDepth, result);
      if (this.hides?.isStale) this.hides.tellAll();
    }

    end(result: unknown): void {
      this.stop(result);
      this.hasEnded = true;
    }
  }
  return Call;
}
