/** One method on its way to JavaScript: all that the rule for an instruction may see and do. */

import type { Pool } from "../classfile/pool";
import type { JavaClass } from "../link/model";
import type { Hooks } from "../runtime/observer";
import { markLine } from "../runtime/trace";
import type { Instruction } from "./decode";
import type { Failures } from "./failures";
import { type Block, jumpSource } from "./flow";
import { type Shape, Stack } from "./stack";
import type { Check, Writer } from "./writer";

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
  #pc = 0;
  #line: number | undefined;

  constructor(
    readonly writer: Writer,
    readonly owner: JavaClass,
    readonly pool: Pool,
    readonly hooks: Hooks[],
    readonly failures: Failures,
    /** `l0`, in a method that has a receiver. */
    readonly receiver: string | undefined,
  ) {}

  /** Moves on to the instruction at `pc`, which may be the first of a line. */
  begin(pc: number, line: number | undefined): void {
    this.#pc = pc;
    this.#line = line ?? this.#line;
    this.emit(markLine(line));
  }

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

  /** What all the hooks have to say at one point. */
  woven(ask: (hooks: Hooks) => string | undefined): string {
    return this.hooks.map(ask).join("");
  }

  weave(ask: (hooks: Hooks) => string | undefined): void {
    if (this.hooks.length > 0) this.emit(this.woven(ask));
  }

  storeLocal(slot: number, type: string, source: string, pc: number): void {
    this.stack.assign(`l${slot}`, source);
    this.weave((hooks) => hooks.storeLocal?.(slot, type, `l${slot}`, pc));
  }

  check({ fault, raise }: Check): void {
    this.emit(`if(${fault})${this.failures.raise(raise, this.#pc, this.#line)}`);
  }

  checkNull(value: string): void {
    if (value !== this.receiver) this.check(this.writer.nullCheck(value));
  }

  classAt(index: number): JavaClass {
    return this.writer.vm.loader.load(this.pool.name(index));
  }
}
