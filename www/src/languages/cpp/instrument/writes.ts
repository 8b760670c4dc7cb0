/** Has a function report what it does to memory. The library's templates are in the module too, and do the same. */

import type { Edits } from "./edits";
import { type Definition, type Instruction, isPointer, type Module, valueIn } from "./ir";

/** Of the functions that are linked in without hooks, those that change nothing which is shown. */
const HARMLESS =
  /^@(llvm\.|__(ubsan|malpan|cxa|assert)|_Z(n[wa]|d[la])|_ZNK(?!.*4copy)|(f?printf|f?puts|f?putc|fwrite|fflush|f(re)?open|str(n?cmp|len|r?chr|str)|mem(cmp|chr)|ato(i|ll?|f)|free|[mc]alloc|bsearch)$)|^@_ZNSt3__2\d+(basic_ostream|ios_base|locale)/;
/** And those that write one value through each pointer. */
const WRITES_ONE = /scanf$|^@_ZNSt3__2(13basic_istream.*ErsE|12basic_string)/;
const WRITES_RANGE = /^@(llvm\.)?mem(set|cpy|move)\b/;
const DESTRUCTOR = /D[012](B\d+\w+)?Ev"?$/;

const pointerIn = (operand?: string): string => `ptr ${valueIn(operand)}`;
const integerIn = (operand?: string): string => `i32 ${valueIn(operand)}`;

function sizeOfStored(operand: string): string {
  const type = operand.slice(0, -valueIn(operand).length).replace(/^(atomic |volatile )+/, "");
  return `i32 ptrtoint (ptr getelementptr (${type}, ptr null, i32 1) to i32)`;
}

/** `named` are the slots of the learner's variables. What goes straight into any other slot is never shown. */
export function reportWrites({ body }: Definition, named: Map<string, number>, module: Module, edits: Edits): void {
  const slots = new Set(body.filter(({ opcode }) => opcode === "alloca").map(({ result }) => result));
  for (const instruction of body) {
    const { opcode, operands, callee = "", result, text } = instruction;
    if (opcode === "store") {
      const [value = "", target] = operands;
      // A temporary may be bound to one of the learner's references, but those are read afresh at every step.
      if (slots.has(valueIn(target)) && !named.has(valueIn(target))) continue;
      edits.after(instruction, edits.call("write", pointerIn(target), sizeOfStored(value)));
    } else if (WRITES_RANGE.test(callee) && operands[2]?.startsWith("i32")) {
      edits.after(instruction, edits.call("write", pointerIn(operands[0]), integerIn(operands[2])));
    } else if (WRITES_RANGE.test(callee) || writesUnseen(instruction, module)) {
      // `strtok` writes near what it returns.
      const written = [...operands, ...(result && text.includes(` ptr ${callee}(`) ? [`ptr ${result}`] : [])];
      const hook = WRITES_ONE.test(callee) ? "writeOne" : "writeOnward";
      edits.after(instruction, ...written.filter(isPointer).map((operand) => edits.call(hook, pointerIn(operand))));
    }
  }
}

function writesUnseen({ callee = "", operands }: Instruction, { definitions }: Module): boolean {
  const hasHooks = !callee.startsWith("@") || definitions.get(callee)?.isStandIn === false;
  const buildsResult = operands[0]?.includes(" sret(") ?? false;
  return !hasHooks && (buildsResult || !HARMLESS.test(callee));
}

/** For the learner's own functions: where memory begins and ends, and where the library is about to call back. */
export function reportLifetimes({ body }: Definition, edits: Edits): void {
  for (const instruction of body) {
    const { callee = "", operands } = instruction;
    const first = operands[0]?.startsWith("ptr ") ? pointerIn(operands[0]) : undefined;
    if (callee === "@exit") edits.before(instruction, edits.call("exit"));
    if (first && DESTRUCTOR.test(callee)) edits.before(instruction, edits.call("destroy", first));
    if (first && /^@(free$|realloc$|_Zd[la]Pv)/.test(callee)) edits.before(instruction, edits.call("free", first));
    if (first && callee === "@qsort") {
      edits.before(instruction, edits.call("sort", first));
      edits.after(instruction, edits.call("sort", "ptr null"));
    }
    if (/^@((m|c|re)alloc|_Zn[wa]m)$/.test(callee)) reportAllocation(instruction, edits);
  }
}

function reportAllocation(instruction: Instruction, edits: Edits): void {
  const { callee, operands, result, text } = instruction;
  // Old C may call `malloc` undeclared, with whatever types it likes.
  if (!text.includes(" ptr ") || !operands.at(-1)?.startsWith("i32")) return;
  const [size, count] = [edits.name(), callee === "@calloc" ? valueIn(operands[0]) : 1];
  const product = `${size} = mul ${integerIn(operands.at(-1))}, ${count}`;
  edits.after(instruction, product, edits.call("allocate", `ptr ${result}`, `i32 ${size}`, +(callee === "@_Znwm")));
}
