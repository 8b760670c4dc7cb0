const PAGE_BITS = 10;
const PAGE = 1 << PAGE_BITS;

export interface Claimant {
  readonly isAlive: boolean;
  /** It has been written. */
  touch(): void;
}

/** For each byte of memory, the cell that last claimed it. That may since have moved, and is then touched in vain. */
export class Claims<Cell extends Claimant> {
  #pages: ((Cell | undefined)[] | undefined)[] = new Array(1 << (29 - PAGE_BITS));

  add(cell: Cell, address: number, size: number): void {
    for (let at = address; at < address + size; at++) {
      const index = at >>> PAGE_BITS;
      this.#pages[index] ??= new Array(PAGE).fill(undefined);
      this.#pages[index][at & (PAGE - 1)] = cell;
    }
  }

  at(address: number): Cell | undefined {
    const cell = this.#pages[address >>> PAGE_BITS]?.[address & (PAGE - 1)];
    return cell?.isAlive ? cell : undefined;
  }

  touch(address: number, size: number): void {
    let last: Cell | undefined;
    for (let at = address; at < address + size; at++) {
      const page = this.#pages[at >>> PAGE_BITS];
      if (!page) at |= PAGE - 1;
      const cell = page?.[at & (PAGE - 1)];
      if (cell !== last && cell?.isAlive) cell.touch();
      last = cell;
    }
  }
}
