/** Which variables each instruction reads, found by following addresses back to the variables that they come from. */

import { type Instruction, type Module, namesIn, valueIn } from "./ir";

/** The library's functions that only work out an address within their first argument. */
const LOCATES = /^(operator(\[\]|\*|->|\+)|at|front|back|top|data|get|c?r?(begin|end))$/;
/** Functions that write without reading, and how many of their first arguments they treat so. */
const OVERWRITES: [RegExp, number][] = [
  [/scanf$|^operator>>$|^getline$|basic_istream/, Infinity],
  [/^(fill|iota)$/, 2],
  [/^(operator=|(push|emplace|pop)(_back|_front)?|insert|erase|clear|assign|resize|reserve|fill_n)$/, 1],
  [/^(llvm\.)?mem(set|cpy|move)|^(strn?cpy|f?gets|sn?printf)$|basic_string.*(9push_back|6assign|aSE)/, 1],
];
const BUILDS_OR_DESTROYS = /^@"?_ZN.*[CD][012](B\d|[EI])/;

export interface Names {
  /** The variable at each address that has a name in the IR. */
  addresses: Map<string, number>;
  /** In a lambda, the variable in each field of its closure. */
  captures: (number | undefined)[];
}

export function readsOf(
  body: Instruction[],
  { addresses, captures }: Names,
  module: Module,
): Map<Instruction, number[]> {
  const origins = new Map(addresses);
  /** For the address of a part, that of the whole. */
  const wholes = new Map<string, string>();
  const originOf = (operand?: string): number | undefined =>
    namesIn(operand)
      .map((name) => origins.get(name))
      .find((variable) => variable !== undefined);
  const derive = (address: string | undefined, variable: number | undefined): void => {
    if (address && variable !== undefined && !addresses.has(address)) origins.set(address, variable);
  };

  function usedByCall({ callee = "", operands, result, text }: Instruction): string[] {
    const about = module.definitions.get(callee)?.about;
    if (about?.isOwn && !about.has("Artificial")) return BUILDS_OR_DESTROYS.test(callee) ? operands.slice(1) : operands;
    const name = about?.name || callee.slice(1);
    const [returned, given] = operands[0]?.includes(" sret(")
      ? [valueIn(operands[0]), operands.slice(1)]
      : [result, operands];
    if (LOCATES.test(name) && (returned !== result || / ptr @/.test(text.slice(0, text.indexOf(callee) + 1)))) {
      derive(returned, originOf(given[0]));
      return given.slice(1);
    }
    return given.slice(
      BUILDS_OR_DESTROYS.test(callee) ? 1 : (OVERWRITES.find(([names]) => names.test(name))?.[1] ?? 0),
    );
  }

  /** The operands whose values it uses. */
  function usedBy(instruction: Instruction): string[] {
    const { opcode, operands, result, text } = instruction;
    const [first = "", second = ""] = operands;
    if (text.includes("!nosanitize") || opcode.startsWith("dbg_")) return [];
    if (opcode === "call") return usedByCall(instruction);
    if (opcode === "getelementptr") {
      const isCapture = first.includes("%class.anon") && valueIn(second) === "%this1";
      derive(result, isCapture ? captures[Number(valueIn(operands[3]))] : originOf(second));
      wholes.set(result ?? "", valueIn(second));
      return [];
    }
    if (opcode === "load" && first === "ptr") {
      derive(result, originOf(second));
      return [];
    }
    if (opcode !== "store") return operands;
    // The hidden variables of a range-for stand for what it runs over.
    const target = wholes.get(valueIn(second)) ?? valueIn(second);
    if (/^%__(range|begin)/.test(target)) derive(target, originOf(first));
    return [first];
  }

  return new Map(
    body.map((it) => [
      it,
      usedBy(it)
        .map(originOf)
        .filter((variable) => variable !== undefined),
    ]),
  );
}
