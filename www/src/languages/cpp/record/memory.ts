/** Reads values out of a program's memory. The layouts are those of libc++ on wasm32. */

import type { Bits, Keyed, Scalar, Sequence, Type } from "./plan";

/** A number is shown as it is, and a string is the text of a literal. */
export type Plain = number | string;

export interface Elements {
  length: number;
  /** The address of each. */
  at(index: number): number;
}

export interface Entry {
  key: Plain;
  /** The address of a map's value. */
  at: number;
}

export const MOST_CHARACTERS = 1000;
/** Of a list within a key. */
const MOST_IN_KEY = 1000;

const decoder = new TextDecoder();
const alignUp = (offset: number, align: number): number => Math.ceil(offset / align) * align;

/** The shortest decimal that gives the same `float`. */
function floatText(value: number): string {
  const digits = [6, 7, 8].find((count) => Math.fround(Number(value.toPrecision(count))) === value) ?? 9;
  return doubleText(Number(value.toPrecision(digits)));
}

function doubleText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : `${value < 0 ? "-" : ""}inf`;
  return /^-?\d+$/.test(`${value}`) ? `${value}.0` : `${value}`;
}

/** Each method throws a `RangeError` if it is led outside the memory. */
export class Memory {
  #view: DataView;
  #bytes: Uint8Array;

  constructor(readonly source: WebAssembly.Memory) {
    this.#view = new DataView(source.buffer);
    this.#bytes = new Uint8Array(source.buffer);
  }

  /** Growing the memory empties every view of it. */
  catchUp(): void {
    if (this.#bytes.length > 0) return;
    this.#view = new DataView(this.source.buffer);
    this.#bytes = new Uint8Array(this.source.buffer);
  }

  word(address: number): number {
    return this.#view.getUint32(address, true);
  }

  scalar(type: Scalar, address: number): Plain {
    const view = this.#view;
    switch (type.kind) {
      case "bool": {
        const byte = view.getUint8(address);
        return byte > 1 ? byte : byte ? "true" : "false";
      }
      case "char": {
        const code = view.getInt8(address);
        return code >= 32 && code < 127 ? `'${String.fromCharCode(code).replace(/['\\]/, "\\$&")}'` : code;
      }
      case "float":
        if (type.size === 4) return floatText(view.getFloat32(address, true));
        return doubleText(type.size === 8 ? view.getFloat64(address, true) : this.#longDouble(address));
      case "string":
        return this.quoted(...this.characters(address));
      default: {
        const value = this.#integer(address, type.size, type.kind === "signed");
        return type.enumerators?.get(Number(value)) ?? value;
      }
    }
  }

  /** Where the characters of a `string` are, and how many. A short one keeps them in itself. */
  characters(address: number): [number, number] {
    const last = this.#view.getUint8(address + 11);
    return last & 0x80 ? [this.word(address), this.word(address + 4)] : [address, last];
  }

  /** The bytes of a C string. */
  textAt(address: number): Uint8Array {
    this.catchUp();
    return this.#bytes.subarray(address, this.#bytes.indexOf(0, address));
  }

  quoted(address: number, length: number): string {
    const shown = new Uint8Array(this.#bytes.buffer, address, Math.min(length, MOST_CHARACTERS));
    return JSON.stringify(decoder.decode(shown)) + (length > MOST_CHARACTERS ? "…" : "");
  }

  /** Only the first `most` may be asked for. */
  elements({ kind, element: { size, align }, length = 0 }: Sequence, address: number, most: number): Elements {
    if (kind === "array") return { length, at: (index) => address + index * size };
    if (kind === "vector") {
      const [begin, end] = [this.word(address), this.word(address + 4)];
      if (end < begin || (end - begin) % size !== 0) throw new RangeError("not a vector");
      return { length: (end - begin) / size, at: (index) => begin + index * size };
    }
    if (kind === "deque") {
      const [blocks, start] = [this.word(address + 4), this.word(address + 16)];
      const perBlock = size < 256 ? Math.floor(4096 / size) : 16;
      const at = (place: number): number =>
        this.word(blocks + 4 * Math.floor(place / perBlock)) + (place % perBlock) * size;
      return { length: this.word(address + 20), at: (index) => at(start + index) };
    }
    const count = this.word(address + 8);
    const nodes = this.#chain(this.word(address + 4), Math.min(count, most), (node) => this.word(node + 4));
    return { length: count, at: (index) => (nodes[index] ?? 0) + alignUp(8, align) };
  }

  /** The address of the first bit, and their number. */
  bitRange({ length }: Bits, address: number): [number, number] {
    return length === undefined ? [this.word(address), this.word(address + 4)] : [address, length];
  }

  bit(address: number, index: number): number {
    return (this.#view.getUint8(address + (index >> 3)) >> (index & 7)) & 1;
  }

  /** The first `most`, in the order in which the program would meet them. */
  entries({ isHashed, key, value }: Keyed, address: number, most: number): Entry[] {
    const nodes = isHashed
      ? this.#chain(this.word(address + 8), Math.min(this.word(address + 12), most), (node) => this.word(node))
      : this.#chain(this.word(address), Math.min(this.word(address + 8), most), (node) => this.#successor(node));
    const keyOffset = alignUp(isHashed ? 8 : 13, Math.max(key.align, value?.align ?? 1));
    const valueOffset = keyOffset + alignUp(key.size, value?.align ?? 1);
    return nodes.map((node) => ({ key: this.#whole(key, node + keyOffset), at: node + valueOffset }));
  }

  /** A key, in one piece. */
  #whole(type: Type, address: number): Plain {
    const braced = (length: number, part: (index: number) => Plain): string => {
      if (length > MOST_IN_KEY) throw new RangeError("too long to tell from other keys");
      return `{${Array.from({ length }, (_, index) => part(index)).join(", ")}}`;
    };
    if (type.kind === "struct")
      return `{${type.fields.map((it) => this.#whole(it.type, address + it.offset)).join(", ")}}`;
    if (type.kind === "bits") {
      const [start, length] = this.bitRange(type, address);
      return braced(length, (index) => this.bit(start, index));
    }
    if (!("element" in type)) return this.scalar(type as Scalar, address);
    const { length, at } = this.elements(type, address, MOST_IN_KEY);
    return braced(length, (index) => this.#whole(type.element, at(index)));
  }

  #chain(first: number, length: number, next: (node: number) => number): number[] {
    const nodes = length > 0 ? [first] : [];
    for (let node = first; nodes.length < length; nodes.push(node)) node = next(node);
    return nodes;
  }

  /** A node of a tree begins with its left child, its right child and its parent. */
  #successor(from: number): number {
    const DEEPEST = 64;
    let node = this.word(from + 4);
    const goesDown = node !== 0;
    if (!goesDown) node = from;
    for (let depth = 0; depth < DEEPEST; depth++) {
      const next = this.word(goesDown ? node : node + 8);
      if (goesDown && next === 0) return node;
      if (!goesDown && this.word(next) === node) return next;
      node = next;
    }
    throw new RangeError("not a tree");
  }

  #integer(address: number, size: number, isSigned: boolean): Plain {
    const view = this.#view;
    if (size === 4) return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
    if (size === 2) return isSigned ? view.getInt16(address, true) : view.getUint16(address, true);
    if (size === 1) return isSigned ? view.getInt8(address) : view.getUint8(address);
    const bits = size === 8 ? view.getBigUint64(address, true) : this.#wide(address);
    const value = isSigned ? BigInt.asIntN(8 * size, bits) : bits;
    return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
  }

  #wide(address: number): bigint {
    return this.#view.getBigUint64(address, true) | (this.#view.getBigUint64(address + 8, true) << 64n);
  }

  /** To the nearest `double`. It has a sign, 15 bits of exponent and 112 of fraction. */
  #longDouble(address: number): number {
    const bits = this.#wide(address);
    const [exponent, fraction] = [Number((bits >> 112n) & 0x7fffn), Number(BigInt.asUintN(112, bits)) / 2 ** 112];
    if (exponent === 0x7fff && fraction > 0) return NaN;
    return (bits >> 127n ? -1 : 1) * (1 + fraction) * 2 ** (exponent - 16383);
  }
}
