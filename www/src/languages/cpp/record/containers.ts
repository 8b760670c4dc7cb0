/** The cells of the library's containers. Their own bytes change whenever their contents grow, shrink or move. */

import { ABSENT, MORE, refer, Shape } from "../../common/tape";
import { type Cell, ObjectCell, type Place, withMore } from "./cell";
import type { Plain } from "./memory";
import type { Bits, Keyed, Sequence, Type } from "./plan";
import { MOST_IN_LIST, MOST_KEYS, mostShown } from "./room";

abstract class ContainerCell<T extends Type> extends ObjectCell<T> {
  protected readonly room: number;

  constructor(type: T, place: Place) {
    super(type, place);
    this.room = place.room;
    this.claim(this.address, type.size);
  }

  override get isContainer(): boolean {
    return true;
  }
}

/** A vector, a deque or a list. */
export class SequenceCell extends ContainerCell<Sequence> {
  parts: Cell[] = [];
  #isCut = false;

  protected look(): number {
    const { parts, type } = this;
    const most = mostShown(type.element, this.room);
    const { length, at } = this.family.mirror.memory.elements(type, this.address, most);
    const [shown, isCut] = [Math.min(length, most), length > most];
    const canEdit = this.key !== 0 && !isCut && !this.#isCut;

    // Taking from the front of a queue is one change, and not a change of every element.
    if (canEdit && shown > 0 && parts[1]?.address === at(0) && type.kind !== "vector") this.#dropFirst();
    const wasShown = parts.length;
    while (parts.length > shown) {
      parts.pop()?.release();
      if (canEdit) this.remove(parts.length);
    }
    if (type.kind !== "vector" || parts[0]?.address !== at(0)) {
      for (const part of parts) if (part.address !== at(part.slot)) part.moveTo(at(part.slot));
    }
    for (let index = parts.length; index < shown; index++) {
      const part = this.part(type.element, index, at(index), this.room / most);
      parts.push(part);
      if (canEdit) this.put(index, part.introduce());
    }

    if (canEdit || (this.key && isCut === this.#isCut && shown === wasShown)) return refer(this.key);
    this.#isCut = isCut;
    const contents = parts.map((part) => part.introduce());
    return this.record(Shape.list, withMore(contents, isCut));
  }

  #dropFirst(): void {
    this.parts.shift()?.release();
    this.remove(0);
    for (const part of this.parts) part.slot--;
  }

  override release(): void {
    super.release();
    for (const part of this.parts) part.release();
  }

  protected override suffixOf(part: Cell): string {
    return `[${part.slot}]`;
  }
}

/** A list whose elements have no addresses of their own. It is read whole, and compared with what it was. */
abstract class CopiedCell<T extends Type> extends ContainerCell<T> {
  #words: number[] = [];

  protected abstract contents(): number[];

  protected look(): number {
    const [old, words] = [this.#words, this.contents()];
    this.#words = words;
    if (!this.key || words.length !== old.length) return this.record(Shape.list, words);
    if (words.at(-1) !== old.at(-1) && [words.at(-1), old.at(-1)].includes(MORE)) return this.record(Shape.list, words);
    for (const [index, word] of words.entries()) if (word !== old[index]) this.put(index, word);
    return refer(this.key);
  }
}

export class BitsCell extends CopiedCell<Bits> {
  protected contents(): number[] {
    const { mirror } = this.family;
    const [start, length] = mirror.memory.bitRange(this.type, this.address);
    const shown = Math.min(length, MOST_IN_LIST);
    const [off, on] = this.type.length === undefined ? [mirror.wordOf("false"), mirror.wordOf("true")] : [0, 1];
    const words: number[] = [];
    for (let index = 0; index < shown; index++) words.push(mirror.memory.bit(start, index) ? on : off);
    this.claim(start, Math.ceil(shown / 8));
    return withMore(words, length > shown);
  }
}

export class MultisetCell extends CopiedCell<Keyed> {
  protected contents(): number[] {
    const { mirror } = this.family;
    const entries = mirror.memory.entries(this.type, this.address, MOST_KEYS + 1);
    const words = entries.slice(0, MOST_KEYS).map(({ key }) => mirror.wordOf(key));
    return withMore(words, entries.length > MOST_KEYS);
  }
}

/** A set or a map. */
export class KeyedCell extends ContainerCell<Keyed> {
  /** For each key its word, and in a map its value. */
  #entries = new Map<Plain, { word: number; cell?: Cell }>();
  #isCut = false;

  protected look(): number {
    const { mirror } = this.family;
    const found = mirror.memory.entries(this.type, this.address, MOST_KEYS + 1);
    const now = new Map(found.slice(0, MOST_KEYS).map(({ key, at }) => [key, at]));
    if (!this.key) this.record(this.type.value ? Shape.map : Shape.set, []);

    for (const [key, { word, cell }] of this.#entries) {
      if (now.has(key)) continue;
      this.#entries.delete(key);
      cell?.release();
      this.put(word, ABSENT);
    }
    for (const [key, address] of now) {
      const known = this.#entries.get(key);
      if (known?.cell && known.cell.address !== address) known.cell.moveTo(address);
      if (known) continue;
      const word = mirror.wordOf(key);
      const cell = this.type.value && this.part(this.type.value, word, address, this.room / MOST_KEYS);
      this.#entries.set(key, { word, cell });
      this.put(word, cell ? cell.introduce() : word);
    }
    const isCut = found.length > MOST_KEYS;
    if (isCut !== this.#isCut) this.put(MORE, isCut ? MORE : ABSENT);
    this.#isCut = isCut;
    return refer(this.key);
  }

  override release(): void {
    super.release();
    for (const { cell } of this.#entries.values()) cell?.release();
  }
}
