/** Arrays of primitives are typed arrays. The others are plain ones, which carry their class. */

import type { JavaArray, JavaClass, ObjectArray, PrimitiveArray } from "../link/model";
import { type Heap, OutOfMemory, TYPED_ARRAY_EXTRA } from "./heap";

export interface ArrayKind {
  new (length: number): PrimitiveArray;
  new (buffer: ArrayBuffer, offset: number, length: number): PrimitiveArray;
  BYTES_PER_ELEMENT: number;
}

export const ARRAY_KINDS = new Map<string, ArrayKind>([
  ["Z", Uint8Array],
  ["B", Int8Array],
  ["C", Uint16Array],
  ["S", Int16Array],
  ["I", Int32Array],
  ["J", BigInt64Array],
  ["F", Float32Array],
  ["D", Float64Array],
]);

/** V8 keeps a typed array of up to this many bytes among its objects. A larger one costs a slow `malloc`. */
const INLINE = 64;
/** So those up to an eighth of this are cut from a buffer that they share. */
const SLAB = 8192;
const LARGE = 1 << 16;
/** V8 makes a hash table of a plain array that is longer. */
const LONGEST = 1 << 25;

export class Arrays {
  #slab = new ArrayBuffer(SLAB);
  #used = 0;

  constructor(
    readonly heap: Heap,
    readonly refuseNegative: (length: number) => never,
  ) {}

  readonly primitives = (Kind: ArrayKind, length: number): PrimitiveArray => {
    if (length < 0) this.refuseNegative(length);
    const bytes = length * Kind.BYTES_PER_ELEMENT;
    this.heap.charge(bytes + TYPED_ARRAY_EXTRA);
    if (bytes <= INLINE || bytes > SLAB / 8) return new Kind(length);
    if (this.#used + bytes > SLAB) [this.#slab, this.#used] = [new ArrayBuffer(SLAB), 0];
    const array = new Kind(this.#slab, this.#used, length);
    this.#used += (bytes + 7) & ~7;
    return array;
  };

  readonly objects = (type: JavaClass, length: number): ObjectArray => {
    if (length < 0) this.refuseNegative(length);
    this.heap.charge(4 * length + 48);
    if (length > LONGEST) throw new OutOfMemory(false, 0);
    const array = new Array(length) as ObjectArray;
    for (let index = 0; index < length; index++) array[index] = null;
    array.type = type;
    if (length > LARGE) this.heap.large = array;
    return array;
  };

  /** With a length for each dimension that is to be filled in. */
  readonly create = (type: JavaClass, lengths: number[]): JavaArray => {
    for (const length of lengths) if (length < 0) this.refuseNegative(length);
    const array = this.#fill(type, lengths, 0);
    this.heap.unfinished = null;
    return array;
  };

  #fill(type: JavaClass, lengths: number[], depth: number): JavaArray {
    const element = type.element as JavaClass;
    const length = lengths[depth] ?? 0;
    const Kind = ARRAY_KINDS.get(element.descriptor);
    if (Kind) return this.primitives(Kind, length);
    const array = this.objects(type, length);
    if (depth === 0) this.heap.unfinished = array;
    if (depth + 1 === lengths.length) return array;
    for (let index = 0; index < length; index++) array[index] = this.#fill(element, lengths, depth + 1);
    return array;
  }

  readonly clone = (array: JavaArray): JavaArray => {
    const copy = Array.isArray(array)
      ? this.objects(array.type, array.length)
      : this.primitives(array.constructor as ArrayKind, array.length);
    copyElements(array, 0, copy, 0, array.length);
    return copy;
  };
}

/** Between arrays of one kind, which may be the same array. */
export function copyElements(from: JavaArray, start: number, to: JavaArray, at: number, count: number): void {
  if (count > 64 && !Array.isArray(from)) {
    (to as Int8Array).set((from as Int8Array).subarray(start, start + count), at);
    return;
  }
  const [source, target] = [from as unknown[], to as unknown[]];
  if (from === to && start < at) for (let i = count - 1; i >= 0; i--) target[at + i] = source[start + i];
  else for (let i = 0; i < count; i++) target[at + i] = source[start + i];
}
