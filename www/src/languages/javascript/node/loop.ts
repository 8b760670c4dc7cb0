import type { Handler, Host } from "./host";

/** Node's event loop, on a clock that jumps to the next timer. */
export function makeLoop(host: Host) {
  interface Task {
    at: number;
    run(): void;
  }
  let tasks: Task[] = [];
  const ticks: (() => void)[] = [];
  let now = 0;

  function schedule(delay: number, run: () => void, task: Task = { at: 0, run }): Task {
    task.at = now + delay;
    tasks.splice(tasks.findLastIndex(({ at }) => at <= task.at) + 1, 0, task);
    return task;
  }
  const clear = (timer: unknown): void => {
    tasks = tasks.filter((task) => task !== timer);
  };
  const timer =
    (least: number, repeats: boolean) =>
    (handler: Handler, delay?: unknown, ...values: unknown[]): Task => {
      const wait = Math.max(least, Number(delay) || 0);
      const task = schedule(wait, () => {
        if (repeats) schedule(wait, task.run, task);
        handler(...values);
      });
      return Object.defineProperty(task, "unref", { get: () => host.lack() });
    };
  const timers = {
    setTimeout: timer(1, false),
    setInterval: timer(1, true),
    setImmediate: (handler: Handler, ...values: unknown[]) => timer(0, false)(handler, 0, ...values),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };

  // A rejection that nothing waits for ends a Node process, but QuickJS tells nobody of it. So every promise is
  // watched, and counts as waited for once its `constructor` is read, which both `then` and `await` must do.
  const Native = Promise;
  const { then } = Native.prototype;
  const heard = new WeakSet<object>();
  const rejections: [object, unknown][] = [];
  let isOurs = false;
  function watch<T>(promise: Promise<T>): Promise<T> {
    isOurs = true;
    then.call(promise, undefined, (reason) => void rejections.push([promise, reason]));
    isOurs = false;
    return promise;
  }
  Object.defineProperties(Native.prototype, {
    constructor: {
      get() {
        if (!isOurs) heard.add(this);
        return Native;
      },
    },
    // biome-ignore lint/suspicious/noThenProperty: it is the one of promises themselves
    then: {
      value(this: Promise<unknown>, onValue: Handler, onError: Handler) {
        return watch(then.call(this, onValue, onError));
      },
    },
  });
  globalThis.Promise = new Proxy(Native, { construct: (...all) => watch(Reflect.construct(...all)) });

  /** What is to run next, once promises have settled. */
  function take(onUnheard: Handler): (() => void) | undefined {
    if (ticks.length > 0) return () => {};
    const unheard = rejections.splice(0).find(([promise]) => !heard.has(promise));
    if (unheard) return () => onUnheard(unheard[1]);
    const task = tasks.shift();
    now = task?.at ?? now;
    return now > host.limitMs ? () => host.timeOut() : task?.run;
  }

  return {
    timers,
    watch,
    take,
    /** Input comes after a timer of no delay, and before any longer one. */
    whenRead: (run: () => void): void => void schedule(1.5, run),
    nextTick: (handler: Handler, ...values: unknown[]): void => void ticks.push(() => handler(...values)),
    runTicks(): void {
      while (ticks.length > 0) ticks.shift()?.();
    },
    waited: (): number => now,
  };
}

export type Loop = ReturnType<typeof makeLoop>;
