/** Turns references into words, and keeps the recording's copy of each object equal to the object. */

import { ABSENT, MORE, Op, Shape, type Tape, UNKNOWN } from "../../../common/tape";
import {
  type Field,
  type JavaArray,
  type JavaClass,
  JavaObject,
  type Reference,
  type Value,
} from "../../machine/inspect";
import { isRange } from "./collections";
import { type Copy, shapeOf, type Tagged, tagOf } from "./copy";
import { writeEdits, writeEvent } from "./edits";
import { type Kind, kindOf } from "./kinds";
import { type Encoder, Literals } from "./literals";
import { bigIntegerText, characters, field, quoted } from "./text";

/** The most that is read of one object, and of one value with all that it holds. */
const [MOST_PARTS, MOST_IN_ALL] = [2048, 1 << 16];
/** A long object that has to be read again and again is cut to what a screen shows. */
const [FEW_PARTS, MOST_REREAD] = [64, 1 << 16];
/** What lies deeper is first recorded as empty, and filled afterwards. */
const DEEPEST = 6;

/** The type of each typed array's elements. */
const ELEMENTS = new Map<unknown, string>([
  [Uint8Array, "Z"],
  [Int8Array, "B"],
  [Uint16Array, "C"],
  [Int16Array, "S"],
  [Int32Array, "I"],
  [BigInt64Array, "J"],
  [Float32Array, "F"],
  [Float64Array, "D"],
]);

export class Values {
  readonly #literals: Literals;
  readonly #kinds = new Map<JavaClass, Kind>();
  readonly #stale: Copy[] = [];
  readonly #unfilled: Copy[] = [];
  #room = MOST_IN_ALL;
  #depth = 0;
  #serials = 0;

  constructor(
    readonly tape: Tape,
    /** Hears of the class of each value that cannot be read. */
    readonly onUnknown: (label: string) => void,
  ) {
    this.#literals = new Literals(tape);
  }

  encoder(descriptor: string): Encoder {
    return this.#literals.encoders[descriptor] ?? this.#reference;
  }

  readonly wrote = ({ tag }: Tagged): void => {
    if (tag?.own) this.#spoil(tag.own);
    if (tag?.whole) this.#spoil(tag.whole);
  };

  /** One cell is cheaper to write than the whole array is to read. */
  readonly wroteCell = (array: JavaArray & Tagged, index: number): void => {
    const copy = array.tag?.own;
    if (!copy || array.tag?.whole) {
      this.wrote(array);
    } else if (index < copy.contents.length && copy.contents[index] !== MORE) {
      const word = this.#cellEncoder(array)(array[index] as Value);
      if (word !== copy.contents[index]) writeEvent(this.tape, Op.put, copy.word, [index, word]);
      copy.contents[index] = word;
    }
  };

  /** Brings every copy up to date. It ends each step. */
  settle(): void {
    while (this.#stale.length > 0) {
      const copy = this.#stale.pop() as Copy;
      copy.isStale = false;
      this.#write(copy);
    }
  }

  #spoil(copy: Copy): void {
    if (!copy.isStale && !this.tape.isFull) this.#stale.push(copy);
    copy.isStale = true;
  }

  readonly #reference = (value: Value): number => {
    if (value === null) return this.#literals.of("null");
    const known = (value as Tagged).tag?.own;
    // Without a word, it is still being read, and so it holds itself.
    if (known) return known.word || this.#define(known, []);
    if (!(value instanceof JavaObject)) return this.#copy(value as JavaArray, undefined);

    const kind = this.#kindOf(value.type);
    if (kind.is === "wrapper") return this.#reference(field(value, kind.field));
    if (kind.is === "unknown" || isRange(value)) {
      this.onUnknown(kind.label);
      return UNKNOWN;
    }
    if (kind.is === "opaque") return this.#literals.of(`<${kind.label}>`);
    return this.#plain(value, kind) ?? this.#copy(value, kind);
  };

  /** There is none for what can change. */
  #plain(it: JavaObject, kind: Kind, mostCharacters?: number): number | undefined {
    if (kind.is === "box") return this.encoder(kind.value.descriptor)(it[kind.value.key] as Value);
    if (kind.is === "string") return this.#literals.of(quoted(it, mostCharacters));
    if (kind.is === "bigInteger") return this.#literals.of(bigIntegerText(it));
    if (kind.is !== "enum") return undefined;
    const name = field(it, "name");
    return this.#literals.of(name ? characters(name) : `<${kind.label}>`);
  }

  /** A key must be plain, and keys that differ must read differently. */
  #key(key: Reference | null): number {
    if (key === null) return this.#reference(key);
    const kind = key instanceof JavaObject ? this.#kindOf(key.type) : undefined;
    const plain = kind && this.#plain(key as JavaObject, kind, Infinity);
    if (plain !== undefined) return plain;
    const tag = tagOf(key);
    tag.serial ??= ++this.#serials;
    return this.#literals.of(`<${kind?.label ?? "array"} ${tag.serial}>`);
  }

  #kindOf(type: JavaClass): Kind {
    if (!this.#kinds.has(type)) this.#kinds.set(type, kindOf(type));
    return this.#kinds.get(type) as Kind;
  }

  #cellEncoder(array: JavaArray): Encoder {
    return this.encoder(ELEMENTS.get(array.constructor) ?? "L");
  }

  #copy(object: Reference, kind: Kind | undefined): number {
    if (this.tape.isFull) return UNKNOWN;
    const copy: Copy = { object, kind, word: 0, contents: [], cost: 0, isStale: false };
    tagOf(object).own = copy;
    if (this.#depth === DEEPEST) {
      this.#unfilled.push(copy);
      return this.#define(copy, []);
    }
    this.#write(copy);
    return copy.word;
  }

  #define(copy: Copy, contents: number[]): number {
    const label = copy.kind ? this.#literals.of(copy.kind.label) : ABSENT;
    [copy.word, copy.contents] = [this.#literals.fresh(), contents];
    writeEvent(this.tape, Op.new, copy.word, [shapeOf(copy), label, contents.length, ...contents]);
    return copy.word;
  }

  /** Reads an object, and all that it leads to and the recording lacks. */
  #write(first: Copy): void {
    const isOutermost = this.#depth++ === 0;
    if (isOutermost) this.#room = MOST_IN_ALL;
    for (let copy: Copy | undefined = first; copy; copy = isOutermost ? this.#unfilled.pop() : undefined) {
      const contents = this.#read(copy);
      if (copy.word) writeEdits(this.tape, copy.word, shapeOf(copy), copy.contents, contents);
      else this.#define(copy, contents);
      copy.contents = contents;
    }
    this.#depth--;
  }

  #read(copy: Copy): number[] {
    const shape = shapeOf(copy);
    const width = shape === Shape.map || shape === Shape.record ? 2 : 1;
    const most = Math.min(copy.cost > MOST_REREAD ? FEW_PARTS : MOST_PARTS, this.#room);
    const { count, wordAt } = this.#parts(copy, most + 1);
    const shown = Math.min(count, most);
    this.#room -= shown;
    copy.cost += Math.max(shown - FEW_PARTS, 0);
    const contents: number[] = [];
    for (let at = 0; at < shown * width; at++) contents.push(wordAt(at));
    return count > shown ? contents.concat(Array(width).fill(MORE)) : contents;
  }

  /** How many parts it has, counting up to `most` at least, and the way to each word of its contents. */
  #parts(copy: Copy, most: number): { count: number; wordAt: (at: number) => number } {
    const { kind } = copy;
    const it = copy.object as JavaObject;
    if (!kind) {
      const array = copy.object as JavaArray;
      const encode = this.#cellEncoder(array);
      return { count: array.length, wordAt: (at) => encode(array[at] as Value) };
    }
    if (kind.is === "record") {
      const wordAt = (at: number): number => {
        const { name, descriptor, key } = kind.fields[at >> 1] as Field;
        return at % 2 === 0 ? this.#literals.of(name) : this.encoder(descriptor)(it[key] as Value);
      };
      return { count: kind.fields.length, wordAt };
    }
    const visit = (inner: Reference): void => {
      tagOf(inner).whole = copy;
    };
    if (kind.is !== "collection") {
      // A literal cannot change, so a builder is a record that holds one.
      visit(field<Int8Array>(it, "value"));
      return { count: 1, wordAt: (at) => this.#literals.of(at === 0 ? "text" : quoted(it)) };
    }
    const { shape, read } = kind.collection;
    const elements = read(it, most, visit);
    const isKey = (at: number): boolean => shape === Shape.set || (shape === Shape.map && at % 2 === 0);
    return {
      count: elements.length / (shape === Shape.map ? 2 : 1),
      wordAt: (at) => (isKey(at) ? this.#key(elements[at] ?? null) : this.#reference(elements[at] ?? null)),
    };
  }
}
