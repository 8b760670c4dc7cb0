/** Has a function report what it does to memory. The library's templates are in the module too, and do the same. */

import type { Edits } from "./edits";
import { type Definition, type Instruction, isPointer, type Module, pointerIn, slotsOf, valueIn } from "./ir";

/** Of the functions that are linked in without hooks, those that change nothing which is shown. */
const HARMLESS =
  /^@(llvm\.|__(ubsan|malpan|cxa|assert)|_Z(n[wa]|d[la])|_ZNK(?!.*4copy)|(f?printf|f?puts|f?putc|fwrite|fflush|f(re)?open|str(n?cmp|len|r?chr|str)|mem(cmp|chr)|ato(i|ll?|f)|free|[mc]alloc|bsearch)$)|^@_ZNSt3__2\d+(basic_ostream|ios_base|locale)/;
/** Of the others, those of which it is known how much they write. A cell next to that may still be unset. */
const WRITES_RANGE = /^@((llvm\.)?mem(set|cpy|move)|strncpy)\b/;
const WRITES_TEXT = /^@(strcpy|strn?cat|sn?printf|fgets)$/;
const READS_LINE = /^@_ZNSt3__213basic_istream.*7getlineEPc/;
const WRITES_ONE = /^@_ZNSt3__2(13basic_istream.*ErsE|12basic_string)/;
const SORTS = /^@_ZNSt3__26__sortI/;
const SCANS = /^@[fs]?scanf$/;
const DESTRUCTOR = /D[012](B\d+\w+)?Ev"?$/;

const isInteger = (operand = ""): boolean => operand.startsWith("i32 ");
const integerIn = (operand?: string): string => `i32 ${valueIn(operand)}`;

function sizeOfStored(operand: string): string {
  const type = operand.slice(0, -valueIn(operand).length).replace(/^(atomic |volatile )+/, "");
  return `i32 ptrtoint (ptr getelementptr (${type}, ptr null, i32 1) to i32)`;
}

/** `named` are the slots of the learner's variables. What goes straight into any other slot is never shown. */
export function reportWrites({ body }: Definition, named: Map<string, number>, module: Module, edits: Edits): void {
  const slots = slotsOf(body);
  for (const instruction of body) {
    const { opcode, operands, callee = "" } = instruction;
    if (opcode === "store") {
      const [value = "", target] = operands;
      // A temporary may be bound to one of the learner's references, but those are read afresh at every step.
      if (slots.has(valueIn(target)) && !named.has(valueIn(target))) continue;
      edits.after(instruction, edits.call("write", pointerIn(target), sizeOfStored(value)));
    } else if (WRITES_RANGE.test(callee) || writesUnseen(instruction, module)) {
      const [base, count, size] = operands;
      if (callee === "@qsort" && isInteger(count) && isInteger(size)) {
        edits.before(instruction, edits.call("sort", pointerIn(base), integerIn(count), integerIn(size)));
        edits.after(instruction, edits.call("sort", "ptr null", 0, 0));
      } else {
        edits.after(instruction, ...reportsOfCall(instruction, edits));
      }
    }
  }
}

/** What is to follow a call to code without hooks. */
function reportsOfCall({ callee = "", operands, result, text }: Instruction, edits: Edits): string[] {
  const [first, second] = operands.map(pointerIn) as [string, string];
  const pointers = operands.filter(isPointer).map(pointerIn);
  if (WRITES_RANGE.test(callee) && isInteger(operands[2])) return [edits.call("write", first, integerIn(operands[2]))];
  if (WRITES_TEXT.test(callee)) return [edits.call("writeText", first)];
  if (READS_LINE.test(callee)) return [edits.call("writeText", second)];
  if (WRITES_ONE.test(callee)) return pointers.map((pointer) => edits.call("write", pointer, 1));
  if (SORTS.test(callee)) return [edits.call("writeUpTo", first, second)];
  if (SCANS.test(callee) && result) {
    const [format, ...targets] = operands.slice(callee === "@scanf" ? 0 : 1);
    return targets.flatMap((target, index) =>
      isPointer(target) ? edits.call("scan", pointerIn(target), pointerIn(format), index, `i32 ${result}`) : [],
    );
  }
  // `strtok` writes near what it returns.
  if (result && text.includes(` ptr ${callee}(`)) pointers.push(`ptr ${result}`);
  return pointers.map((pointer) => edits.call("writeOnward", pointer));
}

function writesUnseen({ callee = "", operands }: Instruction, { definitions }: Module): boolean {
  const hasHooks = !callee.startsWith("@") || definitions.get(callee)?.isStandIn === false;
  const buildsResult = operands[0]?.includes(" sret(") ?? false;
  return !hasHooks && (buildsResult || !HARMLESS.test(callee));
}

/** For the learner's own functions: where memory begins and ends. */
export function reportLifetimes({ body }: Definition, edits: Edits): void {
  for (const instruction of body) {
    const { callee = "", operands } = instruction;
    const first = operands[0]?.startsWith("ptr ") ? pointerIn(operands[0]) : undefined;
    if (callee === "@exit") edits.before(instruction, edits.call("exit"));
    if (first && DESTRUCTOR.test(callee)) edits.before(instruction, edits.call("destroy", first));
    if (first && /^@(free$|realloc$|_Zd[la]Pv)/.test(callee)) edits.before(instruction, edits.call("free", first));
    if (/^@((m|c|re)alloc|_Zn[wa]m)$/.test(callee)) reportAllocation(instruction, edits);
  }
}

function reportAllocation(instruction: Instruction, edits: Edits): void {
  const { callee, operands, result, text } = instruction;
  // Old C may call `malloc` undeclared, with whatever types it likes.
  if (!text.includes(" ptr ") || !isInteger(operands.at(-1))) return;
  const [size, count] = [edits.name(), callee === "@calloc" ? valueIn(operands[0]) : 1];
  const product = `${size} = mul ${integerIn(operands.at(-1))}, ${count}`;
  const [isSingle, isBlank] = [callee === "@_Znwm", callee !== "@calloc" && callee !== "@realloc"];
  edits.after(instruction, product, edits.call("allocate", `ptr ${result}`, `i32 ${size}`, +isSingle, +isBlank));
}
