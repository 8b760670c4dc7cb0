/** A class file's constant pool (JVM specification, 4.4). An entry is decoded only when it is asked for. */

import { Reader } from "./reader";

const [TEXT, INT, FLOAT, LONG, DOUBLE, CLASS, STRING] = [1, 3, 4, 5, 6, 7, 8];
/** The length of every other kind of entry is 4. */
const LENGTHS: Record<number, number> = { 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 };

export interface Signature {
  name: string;
  descriptor: string;
}

export interface Member extends Signature {
  owner: string;
}

export type CallKind = "virtual" | "static" | "special" | "new";
const HANDLE_KINDS: Record<number, CallKind> = { 6: "static", 7: "special", 8: "new" };

export type Constant = number | bigint | string | { className: string };

export class Pool {
  readonly #starts: Int32Array;
  readonly #reader: Reader;
  readonly #texts = new Map<number, string>();

  /** Leaves `reader` at the end of the pool. */
  constructor(reader: Reader) {
    this.#reader = new Reader(reader.bytes);
    this.#starts = new Int32Array(reader.u2());
    for (let index = 1; index < this.#starts.length; index++) {
      this.#starts[index] = reader.at;
      const tag = reader.u1();
      reader.skip(tag === TEXT ? reader.u2() : (LENGTHS[tag] ?? 4));
      if (tag === LONG || tag === DOUBLE) index++;
    }
  }

  text(index: number): string {
    let text = this.#texts.get(index);
    if (text === undefined) {
      text = decodeText(this.#open(index));
      this.#texts.set(index, text);
    }
    return text;
  }

  /** The text that a class, a string or a method type points to. */
  name(index: number): string {
    return this.text(this.#open(index).u2());
  }

  constant(index: number): Constant {
    const reader = this.#open(index);
    const tag = reader.bytes[reader.at - 1];
    if (tag === INT) return reader.s4();
    if (tag === FLOAT) return reader.f4();
    if (tag === LONG) return reader.s8();
    if (tag === DOUBLE) return reader.f8();
    if (tag === STRING) return this.name(index);
    if (tag === CLASS) return { className: this.name(index) };
    throw new Error(`A constant of kind ${tag}`);
  }

  member(index: number): Member {
    const [owner, signature] = this.#pair(index);
    return { owner: this.name(owner), ...this.#signature(signature) };
  }

  handle(index: number): Member & { kind: CallKind } {
    const reader = this.#open(index);
    return { kind: HANDLE_KINDS[reader.u1()] ?? "virtual", ...this.member(reader.u2()) };
  }

  callSite(index: number): Signature & { bootstrap: number } {
    const [bootstrap, signature] = this.#pair(index);
    return { bootstrap, ...this.#signature(signature) };
  }

  #signature(index: number): Signature {
    const [name, descriptor] = this.#pair(index);
    return { name: this.text(name), descriptor: this.text(descriptor) };
  }

  #pair(index: number): [number, number] {
    const reader = this.#open(index);
    return [reader.u2(), reader.u2()];
  }

  /** The reader, just past the entry's tag. */
  #open(index: number): Reader {
    this.#reader.at = (this.#starts[index] ?? 0) + 1;
    return this.#reader;
  }
}

/** Not quite UTF-8: each half of a surrogate pair is encoded apart, so `TextDecoder` will not do. */
function decodeText(reader: Reader): string {
  const end = reader.u2() + reader.at;
  const more = (): number => reader.u1() & 63;
  const units: number[] = [];
  while (reader.at < end) {
    const first = reader.u1();
    if (first < 0x80) units.push(first);
    else if (first < 0xe0) units.push(((first & 31) << 6) | more());
    else units.push(((first & 15) << 12) | (more() << 6) | more());
  }
  return String.fromCharCode(...units);
}
