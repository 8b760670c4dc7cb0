/** Makes cells, and finds the one that a pointer or a reference leads to. */

import { UNKNOWN } from "../../common/tape";
import { AggregateCell, ArrayCell, StructCell } from "./aggregates";
import { Cell, type Family, type Holder, ObjectCell, type Place } from "./cell";
import { BitsCell, KeyedCell, MultisetCell, SequenceCell } from "./containers";
import type { Mirror } from "./mirror";
import { isPlain, type Pointer, partsOf, type Type } from "./plan";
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

const isDerived = (type: Type, base: Type): boolean =>
  type.kind === "struct" &&
  base.kind === "struct" &&
  base.fields.every(
    ({ name, offset }, index) => type.fields[index]?.name === name && type.fields[index].offset === offset,
  );

const wholeOf = ({ holder }: Cell): Cell | undefined => (holder instanceof Cell ? holder : undefined);

/** Which claims a new cell makes. */
type Tenure = "owned" | "borrowed" | "unclaimed";

/** One of the learner's own allocations. It has no type, and so no cell, until something points at it. */
interface Block {
  address: number;
  size: number;
  isSingle: boolean;
  cell?: Cell;
}

/** Every write is held against each of these. */
const MOST_BLANK = 8;

export class Space {
  #families: Record<Tenure, Family>;
  #blocks = new Map<number, Block>();
  /** The latest blocks that have neither a value nor a cell to hear of one. */
  #blank: Block[] = [];

  constructor(readonly mirror: Mirror<Cell>) {
    const common = { mirror, make, follow: (type: Pointer, address: number) => this.#follow(type, address) };
    this.#families = {
      owned: { ...common, claims: mirror.owned },
      borrowed: { ...common, claims: mirror.borrowed },
      unclaimed: { ...common, claims: undefined },
    };
  }

  make(tenure: Tenure, type: Type, address: number, holder: Holder, isSet = true): Cell {
    return make(type, { family: this.#families[tenure], holder, slot: 0, address, isSet, room: ROOM });
  }

  allocate(block: Block, isBlank: boolean): void {
    if (!block.address) return;
    this.free(block.address);
    this.#blocks.set(block.address, block);
    if (isBlank) this.#blank = [block, ...this.#blank].slice(0, MOST_BLANK);
  }

  free(address: number): void {
    this.#blocks.get(address)?.cell?.release();
    this.#blocks.delete(address);
  }

  /** The cell of that type at that address, or else of a class derived from it. */
  find(type: Type, address: number, isSet = true): Cell | undefined {
    this.#giveType(address, type, isSet);
    // A struct may begin with bytes that are not shown, such as the pointer to its virtual functions.
    const start = type.kind === "struct" ? (type.fields.find((it) => it.type.kind !== "unknown")?.offset ?? 0) : 0;
    let derived: Cell | undefined;
    for (const innermost of this.mirror.cellsAt(address + start)) {
      for (let cell: Cell | undefined = innermost; cell; cell = wholeOf(cell)) {
        if (cell.address !== address) continue;
        if (areAlike(cell.type, type)) return cell;
        if (isDerived(cell.type, type)) derived ??= cell;
      }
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

  touch(address: number, size: number): void {
    this.mirror.touch(address, size);
    if (this.#blank.length === 0) return;
    this.#blank = this.#blank.filter((it) => address + size <= it.address || it.address + it.size <= address);
  }

  /** Code without hooks has had the run of whatever array `address` is in. */
  touchOnward(address: number): void {
    this.touch(address, 1);
    for (let cell of this.mirror.cellsAt(address)) {
      while (cell.holder instanceof AggregateCell) cell = cell.holder;
      for (const part of cell.holder instanceof SequenceCell ? cell.holder.parts.slice(cell.slot) : [cell]) {
        if (part instanceof AggregateCell) part.touchFrom(address);
        else part.touch();
      }
    }
  }

  #giveType(address: number, type: Type, isSet: boolean): void {
    const block = this.#blocks.get(address);
    if (!block || block.cell || type.kind === "unknown" || type.size === 0 || block.size < type.size) return;
    const length = block.isSingle ? 1 : Math.floor(block.size / type.size);
    const array: Type = { kind: "array", element: type, length, size: length * type.size, align: type.align };
    const hasValues = isSet && !this.#blank.includes(block);
    this.#blank = this.#blank.filter((it) => it !== block);
    block.cell = this.make("owned", length === 1 && !isPlain(type) ? type : array, address, NOBODY, hasValues);
  }

  #follow({ target, isIndexed, isToConstant }: Pointer, address: number): number {
    const { mirror } = this;
    if (address === 0) return mirror.wordOf("NULL");
    const cell = this.find(target, address);
    if (!cell) {
      const isText = target.kind === "char" && isToConstant && !mirror.cellAt(address);
      return isText ? mirror.wordOf(mirror.memory.quoted(address, mirror.memory.textAt(address).length)) : UNKNOWN;
    }
    const whole = wholeOf(cell);
    const list = isIndexed && whole && "element" in whole.type ? whole : undefined;
    if (list && cell.slot === 0) return this.valueOf(list);
    if (!list && cell instanceof ObjectCell) return this.valueOf(cell);
    const path = cell.holder.pathTo(cell);
    return path ? mirror.wordOf(`&${path}`) : UNKNOWN;
  }
}
