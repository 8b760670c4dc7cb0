/**
 * A thread runs to its end as soon as it is started, which is one of the orders that a JVM may choose. That is all
 * that the usual trick for a deeper stack needs. Whatever has to wait for another thread is a gap, and so is a result
 * that another order could change.
 */

import { STRING } from "../classfile/descriptor";
import { lacks } from "../link/gap";
import { JavaObject } from "../link/model";
import type { Vm } from "../runtime/vm";
import { type Natives, no, nothing, yes } from "./table";

const THREAD = "java/lang/Thread";
const NORMAL_PRIORITY = 5;
/** As `threadStatus` has them. */
const [RUNNABLE, TERMINATED] = [5, 2];

export class Threads {
  /** What ended the first thread, other than the main one, to fail. */
  uncaught: JavaObject | undefined;
  #current: JavaObject | undefined;
  /** Those that have ended, and that nobody has waited for. */
  readonly #unjoined = new Set<JavaObject>();

  constructor(readonly vm: Vm) {}

  reset(): void {
    this.#current = this.uncaught = undefined;
    this.#unjoined.clear();
  }

  /** Before the program prints or exits. On a JVM, a thread that was not waited for might still be at work. */
  expectJoined(): void {
    if (this.#unjoined.size > 0) lacks("Thread.start() without join()");
  }

  get natives(): Natives {
    return {
      [THREAD]: {
        currentThread: () => this.#current ?? this.#startMain(),
        start0: (thread: JavaObject) => this.#run(thread),
        // It is what `join` asks.
        isAlive: (thread: JavaObject) => {
          this.#unjoined.delete(thread);
          return Number(this.vm.get(thread, "threadStatus") === RUNNABLE);
        },
        holdsLock: yes,
        setPriority0: nothing,
        setNativeName: nothing,
      },
      "java/util/stream/AbstractPipeline": { isParallel: no },
    };
  }

  #startMain(): JavaObject {
    const { vm } = this;
    // A thread's constructor copies from the current thread, which for the first is itself.
    const main = vm.allocate(THREAD);
    this.#current = main;
    vm.setStatic(THREAD, "threadInitNumber", 0);
    vm.set(main, "priority", NORMAL_PRIORITY);
    vm.call(THREAD, `<init>(Ljava/lang/ThreadGroup;${STRING})V`, main, vm.construct("java/lang/ThreadGroup"), "main");
    vm.set(main, "threadStatus", RUNNABLE);
    return main;
  }

  #run(thread: JavaObject): void {
    const starter = this.#current;
    this.#current = thread;
    this.vm.set(thread, "threadStatus", RUNNABLE);
    try {
      this.vm.send(thread, "run()V");
    } catch (thrown) {
      if (!(thrown instanceof JavaObject)) throw thrown;
      this.uncaught ??= thrown;
      this.vm.call(THREAD, "dispatchUncaughtException(Ljava/lang/Throwable;)V", thread, thrown);
    }
    this.vm.set(thread, "threadStatus", TERMINATED);
    this.#unjoined.add(thread);
    this.#current = starter;
  }
}
