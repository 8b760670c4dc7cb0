/** The cells that have no parts. */

import { UNKNOWN, UNSET } from "../../common/tape";
import { Cell, type Place } from "./cell";
import { MOST_CHARACTERS } from "./memory";
import type { Pointer, Scalar } from "./plan";

export class ScalarCell extends Cell<Scalar> {
  constructor(type: Scalar, place: Place) {
    super(type, place);
    if (type.kind === "unknown") this.isSet = true;
    else this.claim(this.address, type.size);
  }

  protected look(): number {
    const { mirror } = this.family;
    if (this.type.kind === "unknown") return UNKNOWN;
    const value = mirror.wordOf(mirror.memory.scalar(this.type, this.address));
    if (this.type.kind === "string") {
      const [start, length] = mirror.memory.characters(this.address);
      this.claim(start, Math.min(length, MOST_CHARACTERS));
    }
    return value;
  }
}

export class PointerCell extends Cell<Pointer> {
  constructor(type: Pointer, place: Place) {
    super(type, place);
    this.claim(this.address, type.size);
  }

  /** It may lead back to the object that is being introduced, so it is followed only afterwards. */
  override introduce(): number {
    if (this.isRecorded) return this.value;
    this.value = this.isSet ? UNKNOWN : UNSET;
    this.schedule();
    return this.value;
  }

  /** Keys are used again, so the same word may by now mean another object. */
  protected override differsFrom(old: number): boolean {
    return this.family.claims !== undefined || this.value !== old;
  }

  protected look(): number {
    return this.family.follow(this.type, this.family.mirror.memory.word(this.address));
  }
}
