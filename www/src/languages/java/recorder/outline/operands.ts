/** Follows each value from where it is loaded to where it is used, in one pass over a method. */

import type { Code, Instruction, Pool } from "../../machine/inspect";
import {
  CHECKCAST,
  callsMethod,
  DUP,
  DUP2_X2,
  effectOf,
  fallsThrough,
  GETFIELD,
  GETSTATIC,
  IINC,
  loadedSlot,
  loadsElement,
  POP,
  POP2,
  PUTFIELD,
  storesElement,
} from "./opcodes";

export interface Operands {
  /** How many slots the stack holds before each instruction. */
  depths: Map<Instruction, number>;
  /** The loads of variables whose values are used, and not only written into. */
  used: Set<Instruction>;
}

/** The load that a slot's value came from, or that it is a part of. */
type Origin = Instruction | undefined;

/** The library's methods that only write into their first operand, or only pick a part of it. */
const WRITES_OR_PICKS = /^(add(All|First|Last)?|offer(First|Last)?|push|put|set|append|clear|fill|get)$/;

/** Which of its operands an instruction does not itself use. That one is used only if the result is. */
function spared(it: Instruction, pool: Pool): number | undefined {
  if (loadsElement(it) || storesElement(it) || [GETFIELD, PUTFIELD, CHECKCAST, POP].includes(it.opcode)) return 0;
  if (!callsMethod(it)) return undefined;
  const { owner, name } = pool.member(it.operand);
  if (!owner.startsWith("java/")) return undefined;
  return name === "arraycopy" ? 2 : WRITES_OR_PICKS.test(name) ? 0 : undefined;
}

export function followOperands(instructions: Instruction[], { handlers }: Code, pool: Pool): Operands {
  const [depths, used] = [new Map<Instruction, number>(), new Set<Instruction>()];
  const waiting = new Map<number, Origin[]>(handlers.map(({ target }) => [target, [undefined]]));
  const use = (origin: Origin): unknown => origin && used.add(origin);

  /** Where two ways meet, as after `c ? a : b`, what they differ in cannot be followed further. */
  function flowTo(pc: number, stack: Origin[]): void {
    const other = waiting.get(pc) ?? stack;
    for (const [depth, origin] of stack.entries()) if (origin !== other[depth]) [origin, other[depth]].forEach(use);
    waiting.set(pc, [...stack]);
  }

  function run(it: Instruction, stack: Origin[]): void {
    const { takes, gives } = effectOf(it, pool);
    const taken = stack.splice(stack.length - takes);
    if (it.opcode >= DUP && it.opcode <= DUP2_X2) {
      stack.push(...taken.slice(takes - gives), ...taken);
      return;
    }
    const kept = spared(it, pool);
    if (it.opcode !== POP2) taken.filter((_, index) => index !== kept).forEach(use);
    if (it.opcode === IINC) use(it);
    const isLoad = it.opcode === GETSTATIC || loadedSlot(it) !== undefined;
    stack.push(...Array<Origin>(gives).fill(isLoad ? it : taken[kept ?? -1]));
  }

  for (const [index, it] of instructions.entries()) {
    const stack = [...(waiting.get(it.pc) ?? [])];
    depths.set(it, stack.length);
    run(it, stack);
    const next = fallsThrough(it) ? instructions[index + 1] : undefined;
    for (const target of next ? [...it.targets, next.pc] : it.targets) flowTo(target, stack);
  }
  return { depths, used };
}
