/** Java's arithmetic in JavaScript's. Engines know these idioms, and compile them to the machine's own instructions. */

import { isWide } from "../classfile/descriptor";
import { family, type Rule, type Rules } from "./translation";
import type { Writer } from "./writer";

/** Brings an exact result into the range of its type. */
function narrow(type: string, source: string): string {
  if (type === "I") return `${source}|0`;
  if (type === "J") return `BigInt.asIntN(64,${source})`;
  return type === "F" ? `Math.fround(${source})` : source;
}

const binary =
  (type: string, operator: string): Rule =>
  (translation) => {
    const { stack, writer } = translation;
    const mayFail = "/%".includes(operator) && "IJ".includes(type);
    if (mayFail) stack.simplify(1);
    const [a, b = ""] = stack.popMany(2);
    if (mayFail && !/^[1-9]/.test(b)) {
      translation.check({ fault: `!${b}`, raise: writer.call(writer.checks.divisionByZero) });
    }
    // A product of two ints can need more bits than a double has.
    const source = type + operator === "I*" ? `Math.imul(${a},${b})` : narrow(type, `${a}${operator}${b}`);
    stack.defer(source, isWide(type));
  };

const shiftLong =
  (operator: string): Rule =>
  ({ stack }) => {
    const [value, count = ""] = stack.popMany(2);
    const bits = /^\d+$/.test(count) ? `${Number(count) & 63}n` : `BigInt(${count}&63)`;
    const shifted = operator === ">>>" ? `BigInt.asUintN(64,${value})>>${bits}` : `${value}${operator}${bits}`;
    stack.defer(narrow("J", shifted), true);
  };

const toInt = (x: number): number => (x >= 2 ** 31 ? 2 ** 31 - 1 : x <= -(2 ** 31) ? -(2 ** 31) : x | 0);

function toLong(x: number): bigint {
  if (Number.isNaN(x)) return 0n;
  return x >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(x, -(2 ** 63))));
}

/** Rounding to a double and then to a float can go wrong at a tie, unless the bits that are lost leave a trace. */
function longToFloat(x: bigint): number {
  const isExact = BigInt.asIntN(53, x) === x || (x & 2047n) === 0n;
  return Math.fround(Number(isExact ? x : (x & ~2047n) | 2048n));
}

/** From one type to another, in the order of their opcodes. */
export const CONVERSIONS: Record<string, (value: string, writer: Writer) => string> = {
  IJ: (x) => `BigInt(${x})`,
  IF: (x) => `Math.fround(${x})`,
  ID: (x) => x,
  JI: (x) => `Number(BigInt.asIntN(32,${x}))|0`,
  JF: (x, writer) => writer.call(longToFloat, x),
  JD: (x) => `Number(${x})`,
  FI: (x, writer) => writer.call(toInt, x),
  FJ: (x, writer) => writer.call(toLong, x),
  FD: (x) => x,
  DI: (x, writer) => writer.call(toInt, x),
  DJ: (x, writer) => writer.call(toLong, x),
  DF: (x) => `Math.fround(${x})`,
  IB: (x) => `${x}<<24>>24`,
  IC: (x) => `${x}&65535`,
  IS: (x) => `${x}<<16>>16`,
};

const compare =
  (unordered: number): Rule =>
  ({ stack }) => {
    stack.simplify(2);
    const [a, b] = stack.popMany(2);
    stack.defer(`${a}<${b}?-1:${a}>${b}?1:${unordered ? `${a}===${b}?0:${unordered}` : 0}`);
  };

const each = (operators: string[], types: string): [string, string][] =>
  operators.flatMap((operator) => [...types].map((type): [string, string] => [type, operator]));

export const arithmetic: Rules = {
  ...family(96, each([..."+-*/%"], "IJFD"), ([type, operator]) => binary(type, operator)),
  ...family(
    116,
    "IJFD",
    (type) =>
      ({ stack }) =>
        stack.defer(narrow(type, `-${stack.pop()}`), isWide(type)),
  ),
  ...family(120, each(["<<", ">>", ">>>"], "IJ"), ([type, how]) => (type === "I" ? binary(type, how) : shiftLong(how))),
  ...family(126, each([..."&|^"], "IJ"), ([type, operator]) => binary(type, operator)),
  ...family(133, Object.entries(CONVERSIONS), ([types, convert]) => ({ stack, writer }) => {
    stack.defer(convert(stack.pop(), writer), isWide(types.slice(1)));
  }),
  // lcmp, and then fcmp and dcmp with each of the results that NaN may give
  ...family(148, [0, -1, 1, -1, 1], compare),
};
