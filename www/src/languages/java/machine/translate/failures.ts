/**
 * Keeps the raising of the JVM's own exceptions out of loops. A call that has never run, as the one after a check
 * seldom has, stops V8 from moving anything out of the loop around it, and that halves a search's speed. So a check
 * in a loop only breaks out to the end of the method, where the call is made with the variables as they were.
 */

import type { Handler } from "../classfile/parse";
import { markLine } from "../runtime/trace";
import type { Instruction } from "./decode";

export class Failures {
  readonly #loops: { start: number; end: number }[];
  readonly #calls: string[] = [];

  constructor(
    instructions: Instruction[],
    readonly handlers: Handler[],
  ) {
    this.#loops = instructions.flatMap(({ pc, targets }) =>
      targets.filter((to) => to <= pc).map((start) => ({ start, end: pc })),
    );
  }

  /** The statement that makes `call`, which throws, on behalf of the instruction at `pc`. */
  raise(call: string, pc: number, line: number | undefined): string {
    const covers = ({ start, end }: { start: number; end: number }): boolean => start <= pc && pc < end;
    // To leave a `try` would be to escape its handlers.
    if (!this.#loops.some(covers) || this.handlers.some(covers)) return `${call};`;
    return `{failure=${this.#calls.push(markLine(line) + call) - 1};break F}`;
  }

  /** The work of a method, which never runs off its end, and then the calls. */
  after(work: string): string {
    if (this.#calls.length === 0) return work;
    const cases = this.#calls.map((call, index) => `case ${index}:${call};`);
    return `var failure;F:{${work}}switch(failure){${cases.join("")}}`;
  }
}
