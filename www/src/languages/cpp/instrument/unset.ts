/** Has one of the learner's functions report each read of memory that may never have been set. */

import type { Edits } from "./edits";
import { type Instruction, isPointer, type Module, namesIn, pointerIn, slotsOf, valueIn } from "./ir";
import type { Site } from "./sites";

/** The library's functions that are handed an address only to read what is there. */
const READS_BY_REFERENCE = /^(min|max|push(_back|_front)?)$/;

/** The slots of the variables that are declared without a store to them. A parameter's declaration is in no site. */
function bareSlots(sites: Site[]): Set<string> {
  const bare = sites.flatMap(({ instructions }) => {
    const stored = instructions.filter(({ opcode }) => opcode === "store").map(({ operands }) => valueIn(operands[1]));
    const declared = instructions.filter(({ opcode }) => opcode === "dbg_declare");
    return declared.map(({ operands }) => valueIn(operands[0])).filter((slot) => !stored.includes(slot));
  });
  return new Set(bare);
}

function addressesReadBy({ opcode, operands, callee = "", text }: Instruction, module: Module): string[] {
  if (opcode === "load") return text.includes("!nosanitize") ? [] : operands.slice(1, 2);
  const about = module.definitions.get(callee)?.about;
  if (!about || about.isOwn || !READS_BY_REFERENCE.test(about.name)) return [];
  return operands.filter((operand) => isPointer(operand) && !operand.includes(" sret("));
}

/** Most reads are of globals and of variables that began with a value, and those go without a hook. */
export function reportDoubtfulReads(body: Instruction[], sites: Site[], module: Module, edits: Edits): void {
  const [slots, bare] = [slotsOf(body), bareSlots(sites)];
  const wholes = new Map<string | undefined, string>();
  const wholeOf = (operand?: string): string => wholes.get(valueIn(operand)) ?? namesIn(operand).at(-1) ?? "";
  for (const instruction of body) {
    if (instruction.opcode === "getelementptr") wholes.set(instruction.result, wholeOf(instruction.operands[1]));
    for (const address of addressesReadBy(instruction, module)) {
      const whole = wholeOf(address);
      const isDoubtful = slots.has(whole) ? bare.has(whole) : whole.startsWith("%");
      if (isDoubtful) edits.before(instruction, edits.call("read", pointerIn(address)));
    }
  }
}
