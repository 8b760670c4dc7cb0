/** How much of a large table is followed. The rest costs nothing, since no cell claims it. */

import { partsOf, type Type } from "./plan";

/** The cells of one variable. */
export const ROOM = 1 << 14;
export const MOST_IN_LIST = 1024;
/** Sets and maps are walked whenever their keys change. */
export const MOST_KEYS = 128;

interface Bulk {
  /** Its cells, if it were shown whole. */
  cells: number;
  /** How many lists deep it is. */
  rank: number;
}

const bulks = new WeakMap<Type, Bulk>();

function bulkOf(type: Type): Bulk {
  let bulk = bulks.get(type);
  if (!bulk) {
    // For the struct that holds a vector of its own kind.
    bulks.set(type, { cells: Infinity, rank: 1 });
    const parts = partsOf(type).map(bulkOf);
    const cells = parts.reduce((sum, part) => sum + part.cells, 0) || 1;
    const rank = Math.max(0, ...parts.map((part) => part.rank));
    if (type.kind === "struct" || parts.length === 0) bulk = { cells, rank };
    else bulk = { cells: type.kind === "array" ? cells * (type.length || 1) : Infinity, rank: rank + 1 };
    bulks.set(type, bulk);
  }
  return bulk;
}

/** As many whole elements as fit, or else an even share for each dimension. */
export function mostShown(element: Type, room: number): number {
  const { cells, rank } = bulkOf(element);
  const share = rank === 0 ? 1 : room ** (1 / (rank + 1));
  return Math.min(MOST_IN_LIST, Math.round(Math.max(1, share, room / cells)));
}
