/** The running calls, and the variables of each. */

import { ABSENT, Op, type Tape, UNKNOWN } from "../../common/tape";
import { type Cell, type Holder, ObjectCell } from "./cell";

export class Frame {
  site = -1;
  readonly bindings: Binding[] = [];
  /** Those that name a scalar of somebody else's. */
  readonly aliases: Binding[] = [];
  /** A `set` goes to the nearest call of its function. While that is a deeper one, this call's must wait. */
  isCovered = false;
  waiting: Set<Binding> | undefined;

  constructor(
    readonly callee: number,
    /** The next call outwards of the same function. */
    readonly covered: Frame | undefined,
  ) {}
}

export interface Setting {
  tape: Tape;
  readonly running: Frame;
  nameOf(variable: number): string;
  onUnknown(variable: number): void;
}

/** A variable, in one call. */
export class Binding implements Holder {
  readonly depth = 0;
  /** Its own, unless it only names an object that has one. */
  cell: Cell | undefined;
  /** The caller's cell for the memory in which a result is being built. */
  displaced: Cell | undefined;
  #value = ABSENT;

  constructor(
    readonly variable: number,
    readonly frame: Frame,
    readonly setting: Setting,
  ) {}

  hear(cell: Cell, hasChanged: boolean): void {
    // The analyses want to know of every write to a variable that calls share.
    const isShared = this.frame !== this.setting.running && cell.family.claims && !(cell instanceof ObjectCell);
    if (hasChanged || isShared) this.set(cell.value);
  }

  pathTo(): string {
    return this.setting.nameOf(this.variable);
  }

  set(value = this.#value): void {
    const { frame, setting } = this;
    this.#value = value;
    if (frame.isCovered) {
      frame.waiting ??= new Set();
      frame.waiting.add(this);
      return;
    }
    if (value === UNKNOWN) setting.onUnknown(this.variable);
    setting.tape.event(Op.set, this.variable);
    setting.tape.word(value);
  }
}
