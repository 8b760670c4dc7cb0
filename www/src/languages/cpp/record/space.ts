/** Makes cells, and finds the one that a pointer or a reference leads to. */

import { UNKNOWN } from "../../common/tape";
import { AggregateCell, ArrayCell, StructCell } from "./aggregates";
import { Cell, type Family, type Holder, ObjectCell, type Place } from "./cell";
import { BitsCell, KeyedCell, MultisetCell, SequenceCell } from "./containers";
import type { Mirror } from "./mirror";
import { type Pointer, partsOf, type Type } from "./plan";
import { ROOM } from "./room";
import { PointerCell, ScalarCell } from "./values";

/** Holds what no variable does: a block of the heap, a result. */
export const NOBODY: Holder = { depth: 0, hear() {}, pathTo: () => undefined };

function make(type: Type, place: Place): Cell {
  switch (type.kind) {
    case "pointer":
      return new PointerCell(type, place);
    case "struct":
      return new StructCell(type, place);
    case "array":
      return new ArrayCell(type, place);
    case "vector":
    case "deque":
    case "list":
      return new SequenceCell(type, place);
    case "bits":
      return new BitsCell(type, place);
    case "multiset":
      return new MultisetCell(type, place);
    case "set":
    case "map":
      return new KeyedCell(type, place);
    default:
      return new ScalarCell(type, place);
  }
}

function areAlike(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind || a.size !== b.size || a.name !== b.name) return false;
  const others = partsOf(b);
  return partsOf(a).every((part, index) => others[index] && areAlike(part, others[index]));
}

const wholeOf = ({ holder }: Cell): Cell | undefined => (holder instanceof Cell ? holder : undefined);

export class Space {
  #claiming: Family;
  #passing: Family;
  /** The learner's own allocations. One has no type, and so no cell, until something points at it. */
  #blocks = new Map<number, { size: number; cell?: Cell }>();

  constructor(readonly mirror: Mirror<Cell>) {
    const follow = (type: Pointer, address: number): number => this.#follow(type, address);
    this.#claiming = { mirror, make, follow, isClaiming: true };
    this.#passing = { mirror, make, follow, isClaiming: false };
  }

  /** A cell that hears of every write to it. */
  watch(type: Type, address: number, holder: Holder, isSet: boolean): Cell {
    return make(type, { family: this.#claiming, holder, slot: 0, address, isSet, room: ROOM });
  }

  /** One that leaves that to whichever cell is there already. */
  glance(type: Type, address: number, holder: Holder): Cell {
    return make(type, { family: this.#passing, holder, slot: 0, address, isSet: true, room: ROOM });
  }

  allocate(address: number, size: number): void {
    this.free(address);
    if (address) this.#blocks.set(address, { size });
  }

  free(address: number): void {
    this.#blocks.get(address)?.cell?.release();
    this.#blocks.delete(address);
  }

  /** The cell of that type at that address, if there is one. */
  find(type: Type, address: number, { isSet } = { isSet: true }): Cell | undefined {
    const block = this.#blocks.get(address);
    if (block && !block.cell && type.size > 0 && type.kind !== "unknown" && block.size >= type.size) {
      const length = Math.floor(block.size / type.size);
      const array: Type = { kind: "array", element: type, length, size: length * type.size, align: type.align };
      block.cell = this.watch(length === 1 && type.kind === "struct" ? type : array, address, NOBODY, isSet);
    }
    // A struct may begin with bytes that are not shown, such as the pointer to its virtual functions.
    let cell = this.mirror.cellAt(address) ?? this.#firstFieldOf(type, address);
    let derived: Cell | undefined;
    for (; cell; cell = wholeOf(cell)) {
      if (cell.address !== address) continue;
      if (areAlike(cell.type, type)) return cell;
      if (cell.type.kind === "struct" && type.kind === "struct" && cell.type.size >= type.size) derived ??= cell;
    }
    return derived;
  }

  /** Its value, once the whole that it is a part of has been recorded. */
  valueOf(cell: Cell): number {
    const whole = wholeOf(cell);
    if (whole) this.valueOf(whole);
    else if (cell.holder === NOBODY) cell.introduce();
    else if (!cell.isRecorded) cell.refresh();
    return cell.value;
  }

  /** Code without hooks has had the run of whatever array `address` is in. */
  touchOnward(address: number): void {
    let cell = this.mirror.cellAt(address);
    while (cell?.holder instanceof AggregateCell) cell = cell.holder;
    const holder = cell?.holder;
    for (const part of holder instanceof SequenceCell ? holder.parts.slice(cell?.slot) : cell ? [cell] : []) {
      if (part instanceof AggregateCell) part.touchFrom(address);
      else part.touch();
    }
  }

  #firstFieldOf(type: Type, address: number): Cell | undefined {
    const field = type.kind === "struct" ? type.fields.find((it) => it.type.kind !== "unknown") : undefined;
    return field && this.mirror.cellAt(address + field.offset);
  }

  #follow({ target, isIndexed, isToConstant }: Pointer, address: number): number {
    const { mirror } = this;
    if (address === 0) return mirror.wordOf("NULL");
    const cell = this.find(target, address);
    if (!cell) {
      const isText = target.kind === "char" && isToConstant && !mirror.cellAt(address);
      return isText ? mirror.wordOf(mirror.memory.quoted(address, mirror.memory.lengthOf(address))) : UNKNOWN;
    }
    const whole = wholeOf(cell);
    const isFirst = whole && "element" in whole.type && cell.slot === 0;
    if (isFirst && (isIndexed || target.kind !== "struct")) return this.valueOf(whole);
    if (cell instanceof ObjectCell && !(isIndexed && whole && "element" in whole.type)) return this.valueOf(cell);
    const path = cell.holder.pathTo(cell);
    return path ? mirror.wordOf(`&${path}`) : UNKNOWN;
  }
}
