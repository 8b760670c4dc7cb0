/** Plain values, as Java writes them. */

import type { JavaObject } from "../../machine/inspect";

const MOST_CHARACTERS = 200;
/** A `BigInteger` with this many has about as many digits. */
const MOST_WORDS = 20;

/** Of the topmost class that has such a field, so that a learner's subclass cannot hide the library's. */
export function field<T = JavaObject | null>(object: JavaObject, name: string): T {
  return object[object.type.instanceFields.find((it) => it.name === name)?.key ?? ""] as T;
}

/** Of a `String`, or of a builder, whose array has room to spare. */
export function characters(text: JavaObject, most = Infinity): string {
  const [bytes, coder] = [field<Int8Array>(text, "value"), field<number>(text, "coder")];
  const length = Math.min(field<number | undefined>(text, "count") ?? bytes.length >> coder, most);
  const byte = (at: number): number => (bytes[at] ?? 0) & 255;
  let result = "";
  for (let at = 0; at < length; at++) {
    result += String.fromCharCode(coder ? byte(2 * at) | (byte(2 * at + 1) << 8) : byte(at));
  }
  return result;
}

export function quoted(text: JavaObject, most = MOST_CHARACTERS): string {
  const start = characters(text, most + 1);
  return start.length > most ? `${JSON.stringify(start.slice(0, most))}…` : JSON.stringify(start);
}

export function characterText(code: number): string {
  const character = String.fromCharCode(code);
  return `'${character === "'" ? "\\'" : character === '"' ? character : JSON.stringify(character).slice(1, -1)}'`;
}

export function doubleText(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (Object.is(value, -0)) return "-0.0";
  const size = Math.abs(value);
  const isPlain = size === 0 || (size >= 1e-3 && size < 1e7);
  const [digits = "", exponent] = (isPlain ? String(value) : value.toExponential()).split(/e\+?/);
  return (digits.includes(".") ? digits : `${digits}.0`) + (exponent ? `E${exponent}` : "");
}

/** With the fewest digits that tell it from every other `float`. */
export function floatText(value: number): string {
  for (let digits = 2; digits <= 9 && value; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return doubleText(rounded);
  }
  return doubleText(value);
}

export function bigIntegerText(number: JavaObject): string {
  const words = field<Int32Array>(number, "mag");
  if (words.length > MOST_WORDS) return "<BigInteger>";
  const size = words.reduce((sum, word) => (sum << 32n) + BigInt(word >>> 0), 0n);
  return String(size * BigInt(field<number>(number, "signum")));
}
