/** A cell shows one piece of memory: a variable, or a part of one. It remembers what the recording last heard of it. */

import { ABSENT, MORE, Op, refer, UNKNOWN, UNSET } from "../../common/tape";
import type { Claims } from "./claims";
import type { Mirror } from "./mirror";
import type { Type } from "./plan";

/** A variable or an object, which passes on what happens to a cell of its own. */
export interface Holder {
  readonly depth: number;
  /** The cell has been written, and perhaps with the value that it had. */
  hear(cell: Cell, hasChanged: boolean): void;
  /** What the program would call it, if anything. */
  pathTo(cell: Cell): string | undefined;
}

/** What the cells of one variable have in common. */
export interface Family {
  mirror: Mirror<Cell>;
  /** Without these they hear of no write: a result is looked at only once, and an alias of a scalar at every step. */
  claims: Claims<Cell> | undefined;
  make(type: Type, place: Place): Cell;
  /** The value of a pointer. */
  follow(type: Type & { kind: "pointer" }, address: number): number;
}

export interface Place {
  family: Family;
  holder: Holder;
  /** Its index in a list, or its key. */
  slot: number;
  address: number;
  isSet: boolean;
  /** About how many cells it may have within it. */
  room: number;
}

export abstract class Cell<T extends Type = Type> {
  // Only declared, because V8 is many times slower to define a field than to assign it, in a class with so many heirs.
  declare readonly type: T;
  declare readonly family: Family;
  declare readonly holder: Holder;
  declare readonly depth: number;
  declare slot: number;
  declare address: number;
  declare isSet: boolean;
  declare isAlive: boolean;
  /** Absent until it has first been recorded. */
  declare value: number;
  declare private isStale: boolean;

  constructor(type: T, place: Place) {
    this.type = type;
    this.family = place.family;
    this.holder = place.holder;
    this.depth = place.holder.depth + 1;
    this.slot = place.slot;
    this.address = place.address;
    this.isSet = place.isSet;
    this.isAlive = true;
    this.value = ABSENT;
    this.isStale = false;
  }

  get isRecorded(): boolean {
    return this.value !== ABSENT;
  }

  /** Whether its own bytes only say where its contents are. */
  get isContainer(): boolean {
    return false;
  }

  /** Its value now. An object records what has changed within it, and stays the same value. */
  protected abstract look(): number;

  /** It is at `address` from now on, and all of it may have been written. */
  moveTo(address: number): void {
    this.address = address;
    this.claim(address, this.type.size);
    this.touch();
  }

  /** It has been written. */
  touch(): void {
    this.isSet = true;
    this.schedule();
  }

  schedule(): void {
    if (!this.isStale) this.family.mirror.schedule(this);
    this.isStale = true;
  }

  /** Its value, for a holder that is about to record it for the first time. */
  introduce(): number {
    if (!this.isRecorded) this.value = this.read();
    return this.value;
  }

  refresh(): void {
    this.isStale = false;
    // A part that is new waits to be introduced by its whole.
    if (!this.isAlive || (!this.isRecorded && this.depth > 1)) return;
    const old = this.value;
    this.value = this.read();
    this.holder.hear(this, this.differsFrom(old));
  }

  protected differsFrom(old: number): boolean {
    return this.value !== old;
  }

  release(): void {
    this.isAlive = false;
  }

  protected claim(address: number, size: number): void {
    this.family.claims?.add(this, address, size);
  }

  /** A program that has overrun an array may have left anything where a container was. */
  protected read(): number {
    try {
      return this.isSet ? this.look() : UNSET;
    } catch (error) {
      if (error instanceof RangeError) return UNKNOWN;
      throw error;
    }
  }
}

/** A cell whose value is an object of the recording. */
export abstract class ObjectCell<T extends Type = Type> extends Cell<T> implements Holder {
  /** Zero until the object has been recorded. */
  declare protected key: number;

  constructor(type: T, place: Place) {
    super(type, place);
    this.key = 0;
  }

  hear(cell: Cell, hasChanged: boolean): void {
    if (hasChanged) this.put(cell.slot, cell.value);
  }

  pathTo(cell: Cell): string | undefined {
    const path = this.holder.pathTo(this);
    const suffix = this.suffixOf(cell);
    return path && suffix && path + suffix;
  }

  override release(): void {
    if (this.isAlive && this.key) this.family.mirror.returnKey(this.key);
    super.release();
  }

  protected suffixOf(_part: Cell): string | undefined {
    return undefined;
  }

  protected part(type: Type, slot: number, address: number, room: number, isSet = true): Cell {
    return this.family.make(type, { family: this.family, holder: this, slot, address, isSet, room });
  }

  /** Records the whole of it, as a new object if it is one. */
  protected record(shape: number, contents: number[]): number {
    const { mirror } = this.family;
    if (this.key) {
      mirror.tape.event(Op.fill, this.key);
    } else {
      const label = this.type.name ? mirror.wordOf(this.type.name) : ABSENT;
      this.key = mirror.takeKey();
      mirror.tape.event(Op.new, this.key);
      mirror.tape.word(shape);
      mirror.tape.word(label);
    }
    mirror.tape.word(contents.length);
    for (const word of contents) mirror.tape.word(word);
    return refer(this.key);
  }

  protected put(at: number, value: number): void {
    const { tape } = this.family.mirror;
    tape.event(Op.put, this.key);
    tape.word(at);
    tape.word(value);
  }

  protected remove(index: number): void {
    const { tape } = this.family.mirror;
    tape.event(Op.remove, this.key);
    tape.word(index);
  }
}

export const withMore = (contents: number[], isCut: boolean): number[] => (isCut ? [...contents, MORE] : contents);
