/** Which variable a slot is at each place in a method, by the table that `javac -g` writes. */

import type { Code, Instruction, Variable } from "../../machine/inspect";
import { fallsThrough, loadedSlot, storedSlot } from "./opcodes";

export const covers = ({ start, end }: Variable, pc: number): boolean => start <= pc && pc < end;

/** As an instruction has it: `I` stands for the smaller types too, and `L` for any reference. */
const kindOf = (descriptor: string): string => descriptor.replace(/^[ZBCS]/, "I").replace(/^[[L].*/, "L");

export class Locals {
  /** The store that begins each variable's range. */
  readonly declarations = new Map<Variable, Instruction>();
  readonly #all: Variable[];
  /**
   * After `if (c) x = 1; else x = 2;` the table has `x` twice, and the second range is also entered with the first's
   * value. These are the ranges that can be entered by any way but a store of their own.
   */
  readonly #joined: Variable[];

  constructor(
    readonly instructions: Instruction[],
    { variables, handlers }: Code,
  ) {
    this.#all = variables;
    const lastBefore = ({ start }: Variable): Instruction | undefined => instructions.findLast(({ pc }) => pc < start);
    for (const variable of variables) {
      const before = lastBefore(variable);
      if (before && storedSlot(before) === variable.slot) this.declarations.set(variable, before);
    }
    const ways = [
      ...instructions.flatMap(({ pc, targets }) => targets.map((target) => ({ start: pc, target }))),
      ...handlers,
    ];
    const isFallenInto = (variable: Variable): boolean => {
      const before = lastBefore(variable);
      return before !== undefined && fallsThrough(before) && !this.declarations.has(variable);
    };
    this.#joined = variables.filter(
      (it) => isFallenInto(it) || ways.some(({ start, target }) => !covers(it, start) && covers(it, target)),
    );
  }

  /** There is none for a slot that the compiler uses for itself. */
  at(slot: number, pc: number): Variable | undefined {
    const isThere = (it: Variable): boolean => covers(it, pc) || this.declarations.get(it)?.pc === pc;
    return this.#all.find((it) => it.slot === slot && isThere(it));
  }

  /** Whether it uses such a slot, as a for-each loop does for its counter. */
  isHousekeeping(it: Instruction): boolean {
    const slot = loadedSlot(it) ?? storedSlot(it);
    return slot !== undefined && !this.at(slot, it.pc);
  }

  /** Whether a loop may declare it again. A for-each loop does not: its variable only moves on to the next element. */
  isRedeclared({ start }: Variable): boolean {
    const heads = this.instructions.flatMap(({ pc, targets }) =>
      pc >= start ? targets.filter((to) => to < start) : [],
    );
    const isOwnLoop = (head: number): boolean => {
      const test = this.instructions.filter(({ pc }) => head <= pc && pc < start);
      return (
        this.isHousekeeping(test[0] as Instruction) && test.filter((it) => storedSlot(it) !== undefined).length === 1
      );
    };
    return !heads.every(isOwnLoop);
  }

  /** All that may go on to hold what the instruction at `pc` stores. */
  setBy(slot: number, kind: string, pc: number): Variable[] {
    const own = this.at(slot, pc);
    const heirs = this.#joined.filter(
      (it) => it !== own && it.slot === slot && kindOf(it.descriptor) === kind && (!own || own.name === it.name),
    );
    return own ? [own, ...heirs] : heirs;
  }
}
