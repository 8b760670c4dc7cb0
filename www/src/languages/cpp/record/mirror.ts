/** Keeps the recording's picture of memory true: knows which cell shows each byte, and which cells are out of date. */

import { FIRST_KEY, LEAST_INTEGER, refer, type Tape } from "../../common/tape";
import type { Memory, Plain } from "./memory";

const PAGE_BITS = 10;
const PAGE = 1 << PAGE_BITS;
const MOST_LITERALS = 1 << 16;

interface Claimant {
  readonly isAlive: boolean;
  readonly isContainer: boolean;
  readonly depth: number;
  touch(): void;
  refresh(): void;
}

export class Mirror<Cell extends Claimant> {
  /** For each byte, the cell that last claimed it. That may since have moved or died. */
  #pages: ((Cell | undefined)[] | undefined)[] = new Array(1 << (29 - PAGE_BITS));
  #staleContainers: Cell[] = [];
  #staleValues: Cell[] = [];
  #literals = new Map<string, number>();
  #nextKey = FIRST_KEY;
  #spareKeys: number[] = [];

  constructor(
    readonly memory: Memory,
    readonly tape: Tape,
  ) {}

  claim(cell: Cell, address: number, size: number): void {
    for (let at = address; at < address + size; at++) {
      const index = at >>> PAGE_BITS;
      this.#pages[index] ??= new Array(PAGE).fill(undefined);
      this.#pages[index][at & (PAGE - 1)] = cell;
    }
  }

  cellAt(address: number): Cell | undefined {
    const cell = this.#pages[address >>> PAGE_BITS]?.[address & (PAGE - 1)];
    return cell?.isAlive ? cell : undefined;
  }

  noteWrite(address: number, size: number): void {
    let last: Cell | undefined;
    for (let at = address; at < address + size; at++) {
      const page = this.#pages[at >>> PAGE_BITS];
      if (!page) at |= PAGE - 1;
      const cell = page?.[at & (PAGE - 1)];
      if (cell !== last && cell?.isAlive) cell.touch();
      last = cell;
    }
  }

  schedule(cell: Cell): void {
    (cell.isContainer ? this.#staleContainers : this.#staleValues).push(cell);
  }

  /** Records all that has changed. Containers go first, outermost first, since their elements may have moved. */
  settle(): void {
    this.memory.catchUp();
    while (this.#staleContainers.length > 0 || this.#staleValues.length > 0) {
      const containers = this.#staleContainers;
      if (containers.length > 0) {
        this.#staleContainers = [];
        for (const cell of containers.sort((a, b) => a.depth - b.depth)) cell.refresh();
      } else {
        const values = this.#staleValues;
        this.#staleValues = [];
        for (const cell of values) cell.refresh();
      }
    }
  }

  /** The word that stands for it in events. It may define a literal, so it must not be called in the middle of one. */
  wordOf(value: Plain): number {
    if (typeof value === "number" && value >= LEAST_INTEGER && value < 2 ** 31) return value;
    const text = `${value}`;
    let key = this.#literals.get(text);
    if (key === undefined) {
      if (this.#literals.size === MOST_LITERALS) this.#literals.clear();
      key = this.#nextKey++;
      this.#literals.set(text, key);
      this.tape.literal(key, text);
    }
    return refer(key);
  }

  takeKey(): number {
    return this.#spareKeys.pop() ?? this.#nextKey++;
  }

  returnKey(key: number): void {
    this.#spareKeys.push(key);
  }
}
