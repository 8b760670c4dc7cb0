/** One method on its way to JavaScript: all that the rule for an instruction may see and do. */

import type { Pool } from "../classfile/pool";
import type { JavaClass } from "../link/model";
import type { Instruction } from "./decode";
import { type Block, jumpSource } from "./flow";
import { type Shape, Stack } from "./stack";
import type { Writer } from "./writer";

/** Statements to weave into one of the program's methods. Each is given the sources of values, as plain names. */
export interface Hooks {
  enter?(parameters: { slot: number; type: string; value: string }[]): string;
  /** `type` is a primitive's descriptor, or `L` for any reference. */
  storeLocal?(slot: number, type: string, value: string): string;
}

export type Rule = (translation: Translation, instruction: Instruction) => void;
/** By opcode. */
export type Rules = Record<number, Rule>;

/** Rules for opcodes that follow one another and differ in one thing. */
export function family<T>(first: number, variants: Iterable<T>, rule: (variant: T) => Rule): Rules {
  return Object.fromEntries([...variants].map((variant, index) => [first + index, rule(variant)]));
}

export class Translation {
  readonly blocks: Block[] = [];
  readonly variables = new Set<string>();
  readonly stack = new Stack((statement) => this.emit(statement), this.variables);
  /** The stack at the start of each block that is known to be reached. */
  readonly shapes = new Map<number, Shape>([[0, []]]);
  block: Block = { start: 0, source: "", targets: [] };
  /** False after a jump, a return or a throw. */
  isReachable = false;

  constructor(
    readonly writer: Writer,
    readonly owner: JavaClass,
    readonly pool: Pool,
    readonly hooks: Hooks[],
    /** `l0`, in a method that has a receiver. */
    readonly receiver: string | undefined,
  ) {}

  emit(statement: string): void {
    this.block.source += statement;
  }

  /** Emits a statement after which the next instruction does not run. */
  leave(statement: string): void {
    this.emit(statement);
    this.isReachable = false;
  }

  /** The statement that jumps, with the stack as it is now. */
  jump(target: number): string {
    this.stack.flush();
    this.shapes.set(target, this.stack.shape);
    return jumpSource(this.block, target);
  }

  storeLocal(slot: number, type: string, source: string): void {
    this.stack.assign(`l${slot}`, source);
    for (const hooks of this.hooks) this.emit(hooks.storeLocal?.(slot, type, `l${slot}`) ?? "");
  }

  checkNull(value: string): void {
    if (value !== this.receiver) this.emit(this.writer.nullCheck(value));
  }

  classAt(index: number): JavaClass {
    return this.writer.vm.loader.load(this.pool.name(index));
  }
}
