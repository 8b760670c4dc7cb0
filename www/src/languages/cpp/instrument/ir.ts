/** Reads LLVM's textual IR, as Clang writes it before any optimisation: one instruction to a line. */

import { DebugInfo, type Node } from "./debug";

export interface Instruction {
  /** Its index in the module's lines. */
  at: number;
  text: string;
  /** The label of its basic block, without the number that makes it unique: `for.cond`. */
  block: string;
  isFirstInBlock: boolean;
  opcode: string;
  result?: string;
  /** Each with its type and attributes. Those of a call are its arguments. */
  operands: string[];
  callee?: string;
  /** Its `DILocation`. */
  location?: Node;
}

export interface Definition {
  symbol: string;
  /** The index of its first line. */
  at: number;
  /** Its `DISubprogram`. */
  about?: Node;
  /** Whether the linker may take the library's own copy instead, which has no hooks. */
  isStandIn: boolean;
  body: Instruction[];
}

export interface Module {
  lines: string[];
  debug: DebugInfo;
  definitions: Map<string, Definition>;
  /** The symbol of each global, and its `DIGlobalVariable`. */
  globals: Map<string, Node>;
}

const NAME = String.raw`[%@](?:"[^"]*"|[\w.$-]+)`;
const NAMES = new RegExp(NAME, "g");
const VALUE = new RegExp(String.raw`(?:\b(?:getelementptr|inttoptr) .*|${NAME}|\S+)$`);
const CALLEE = new RegExp(String.raw`(${NAME})\(`);
const INSTRUCTION = new RegExp(`^ {2}(?:(${NAME}) = )?(?:tail | {2}#)?([a-z_]+)(.*)`);

/** `%x`, of `ptr noundef %x`. */
export const valueIn = (operand = ""): string => VALUE.exec(operand)?.[0] ?? "";
export const namesIn = (operand = ""): string[] => valueIn(operand).match(NAMES) ?? [];
export const pointerIn = (operand?: string): string => `ptr ${valueIn(operand)}`;
export const isPointer = (operand: string): boolean => operand.startsWith("ptr ") && !operand.endsWith(" null");

/** The addresses of a function's own memory: its variables and its temporaries. */
export const slotsOf = (body: Instruction[]): Set<string | undefined> =>
  new Set(body.filter(({ opcode }) => opcode === "alloca").map(({ result }) => result));

/** Splits at the commas outside all brackets, as far as a bracket that closes none. */
function split(text: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: sign, index } of `${text})`.matchAll(/"[^"]*"|[,()[\]{}<>]/g)) {
    if ("([{<".includes(sign)) depth++;
    if (")]}>".includes(sign)) depth--;
    if (depth < 0 || (depth === 0 && sign === ",")) {
      parts.push(text.slice(start, index).trim());
      start = index + 1;
    }
    if (depth < 0) break;
  }
  return parts.filter(Boolean);
}

function readBody(lines: string[], start: number, debug: DebugInfo): Instruction[] {
  const body: Instruction[] = [];
  let [block, isFirstInBlock] = ["entry", true];
  for (let at = start; at < lines.length && lines[at] !== "}"; at++) {
    const text = lines[at] ?? "";
    const label = /^([\w.]*?)\d*:/.exec(text);
    if (label) [block, isFirstInBlock] = [label[1] ?? "", true];
    const [, result, opcode, rest = ""] = INSTRUCTION.exec(text) ?? [];
    if (!opcode) continue;
    const call = opcode === "call" ? CALLEE.exec(rest) : null;
    const isRecord = opcode.startsWith("dbg_");
    const operands = split(call ? rest.slice(call.index + call[0].length) : rest.slice(isRecord ? 1 : 0));
    const location = debug.node(isRecord ? operands.at(-1) : /!dbg (!\d+)/.exec(rest)?.[1]);
    body.push({ at, text, block, isFirstInBlock, opcode, result, operands, callee: call?.[1], location });
    isFirstInBlock = false;
  }
  return body;
}

export function readModule(text: string): Module {
  const lines = text.split("\n");
  const module: Module = { lines, debug: new DebugInfo(lines), definitions: new Map(), globals: new Map() };
  for (const [at, line] of lines.entries()) {
    if (!line.startsWith("define ") && !line.startsWith("@")) continue;
    const about = module.debug.node(/!dbg (!\d+)/.exec(line)?.[1]);
    if (line.startsWith("@")) {
      const variable = about?.child("var");
      if (variable) module.globals.set(line.slice(0, line.indexOf(" = ")), variable);
    } else {
      const symbol = CALLEE.exec(line)?.[1] ?? "";
      const isStandIn = line.includes(" available_externally ");
      module.definitions.set(symbol, { symbol, at, about, isStandIn, body: readBody(lines, at + 1, module.debug) });
    }
  }
  return module;
}
