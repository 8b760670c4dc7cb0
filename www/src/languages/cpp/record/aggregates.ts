/** The cells whose parts lie within them, and so are always the same: structs and arrays. */

import { refer, Shape } from "../../common/tape";
import { type Cell, ObjectCell, type Place, withMore } from "./cell";
import type { Sequence, Struct, Type } from "./plan";
import { mostShown } from "./room";

export abstract class AggregateCell<T extends Type = Type> extends ObjectCell<T> {
  parts: Cell[] = [];

  override moveTo(address: number): void {
    for (const part of this.parts) part.moveTo(part.address + address - this.address);
    this.address = address;
  }

  /** Any of it from `address` on may have been written. */
  touchFrom(address: number): void {
    for (const part of this.parts) {
      if (part instanceof AggregateCell) part.touchFrom(address);
      else if (part.address + part.type.size > address) part.touch();
    }
  }

  override release(): void {
    super.release();
    for (const part of this.parts) part.release();
  }
}

export class StructCell extends AggregateCell<Struct> {
  constructor(type: Struct, place: Place) {
    super(type, place);
    const { mirror } = this.family;
    this.isSet = true;
    this.parts = type.fields.map((field) =>
      this.part(field.type, mirror.wordOf(field.name), this.address + field.offset, place.room, place.isSet),
    );
  }

  protected look(): number {
    if (this.key) return refer(this.key);
    const contents: number[] = [];
    for (const part of this.parts) contents.push(part.slot, part.introduce());
    return this.record(Shape.record, contents);
  }

  protected override suffixOf(part: Cell): string {
    return `.${this.type.fields[this.parts.indexOf(part)]?.name}`;
  }
}

export class ArrayCell extends AggregateCell<Sequence> {
  constructor(type: Sequence, place: Place) {
    super(type, place);
    const { element, length = 0 } = type;
    const shown = Math.min(length, mostShown(element, place.room));
    this.isSet = true;
    for (let index = 0; index < shown; index++) {
      this.parts.push(this.part(element, index, this.address + index * element.size, place.room / shown, place.isSet));
    }
  }

  protected look(): number {
    if (this.key) return refer(this.key);
    const contents = this.parts.map((part) => part.introduce());
    return this.record(Shape.list, withMore(contents, contents.length !== this.type.length));
  }

  protected override suffixOf(part: Cell): string {
    return `[${part.slot}]`;
  }
}
