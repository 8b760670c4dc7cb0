/** Finds a method's statements again. Its class file tells only where lines begin, and a line may hold several. */

import type { Code, Instruction } from "../../machine/inspect";
import type { Locals } from "./locals";
import { GOTO, IINC, isBranch } from "./opcodes";
import type { Operands } from "./operands";

/** The insides of each `c ? a : b` that lies on one line. Its jumps are no reason for a new step. */
function choices(instructions: Instruction[], { lines }: Code, { depths }: Operands): Set<Instruction> {
  const inside = instructions.flatMap((it, index) => {
    if (it.opcode !== GOTO || !depths.get(it)) return [];
    const [otherwise, end = 0] = [instructions[index + 1]?.pc, it.targets[0]];
    const test = instructions.find((one) => isBranch(one) && one.targets[0] === otherwise);
    const rest = test ? instructions.filter(({ pc }) => test.pc < pc && pc <= end) : [];
    return rest.some(({ pc }) => pc < end && lines.has(pc)) ? [] : rest;
  });
  return new Set(inside);
}

/** The instructions of each site. Control enters a site only at its first, so each turn of a loop is a step. */
export function splitIntoSites(
  instructions: Instruction[],
  code: Code,
  operands: Operands,
  locals: Locals,
): Instruction[][] {
  const inChoice = choices(instructions, code, operands);
  const joins = new Set([...instructions.flatMap((it) => it.targets), ...code.handlers.map((it) => it.target)]);
  const isEmptyAt = (it: Instruction): boolean => operands.depths.get(it) === 0;

  function beginsStatement(it: Instruction, index: number): boolean {
    if (!isEmptyAt(it) || it.opcode === GOTO) return false;
    const end = instructions.findIndex((later, at) => at > index && isEmptyAt(later));
    const piece = instructions.slice(index, end < 0 ? undefined : end);
    const goesOnTesting = [instructions[index - 1], piece.at(-1)].every((one) => one && isBranch(one));
    return !goesOnTesting && !piece.some((one) => locals.isHousekeeping(one));
  }

  const sites: Instruction[][] = [];
  for (const [index, it] of instructions.entries()) {
    const isBreak = !inChoice.has(it) && (joins.has(it.pc) || beginsStatement(it, index));
    // A for-each loop's test follows at once, so to move its counter on need not be a step.
    const isCounting = it.opcode === IINC && locals.isHousekeeping(it) && instructions[index + 1]?.opcode === GOTO;
    if (!isCounting && (index === 0 || code.lines.has(it.pc) || isBreak)) sites.push([]);
    if (!isCounting) sites.at(-1)?.push(it);
  }
  return sites;
}
