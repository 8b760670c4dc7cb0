/** Keeps the recording's picture of memory true: knows which cell shows each byte, and which cells are out of date. */

import { FIRST_KEY, LEAST_INTEGER, refer, type Tape } from "../../common/tape";
import { type Claimant, Claims } from "./claims";
import type { Memory, Plain } from "./memory";

const MOST_LITERALS = 1 << 16;

interface Refreshable extends Claimant {
  readonly isContainer: boolean;
  readonly depth: number;
  refresh(): void;
}

export class Mirror<Cell extends Refreshable> {
  readonly owned = new Claims<Cell>();
  /** By references to what no cell shows as a whole, though one may show a part: an entry of a map, for one. */
  readonly borrowed = new Claims<Cell>();
  #staleContainers: Cell[] = [];
  #staleValues: Cell[] = [];
  #literals = new Map<string, number>();
  #nextKey = FIRST_KEY;
  #spareKeys: number[] = [];

  constructor(
    readonly memory: Memory,
    readonly tape: Tape,
  ) {}

  cellAt(address: number): Cell | undefined {
    return this.owned.at(address) ?? this.borrowed.at(address);
  }

  cellsAt(address: number): Cell[] {
    return [this.owned.at(address), this.borrowed.at(address)].filter((cell) => cell !== undefined);
  }

  touch(address: number, size: number): void {
    this.owned.touch(address, size);
    this.borrowed.touch(address, size);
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
