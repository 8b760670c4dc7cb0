/** Reads big-endian numbers, one after another. */
export class Reader {
  readonly #view: DataView;

  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Moves past `count` bytes, and gives the place of the first. */
  skip(count: number): number {
    this.at += count;
    return this.at - count;
  }

  u1(): number {
    return this.#view.getUint8(this.skip(1));
  }

  s1(): number {
    return this.#view.getInt8(this.skip(1));
  }

  u2(): number {
    return this.#view.getUint16(this.skip(2));
  }

  s2(): number {
    return this.#view.getInt16(this.skip(2));
  }

  s4(): number {
    return this.#view.getInt32(this.skip(4));
  }

  s8(): bigint {
    return this.#view.getBigInt64(this.skip(8));
  }

  f4(): number {
    return this.#view.getFloat32(this.skip(4));
  }

  f8(): number {
    return this.#view.getFloat64(this.skip(8));
  }

  slice(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.at);
  }

  /** A count in two bytes, and then that many items. */
  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.u2(); left > 0; left--) items.push(read());
    return items;
  }
}
