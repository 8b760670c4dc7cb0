/** A breakpoint is a marked line. A line is known by the kinds that light it, which no language or technique changes. */

import type { Kind, Line } from "./source";
import type { Explorer } from "./state";

function marked({ breakpoints, guide }: Explorer): Kind[] {
  return breakpoints.value[guide.value.program] ?? [];
}

export function isMarked(explorer: Explorer, { kinds = [] }: Line): boolean {
  return kinds.some((kind) => marked(explorer).includes(kind));
}

export function toggleMark(explorer: Explorer, line: Line): void {
  const { breakpoints, guide } = explorer;
  const { kinds = [] } = line;
  const others = marked(explorer).filter((kind) => !kinds.includes(kind));
  const next = isMarked(explorer, line) ? others : [...others, ...kinds];
  breakpoints.value = { ...breakpoints.value, [guide.value.program]: next };
}

/** The steps that run a marked line. */
export function stops(explorer: Explorer): Kind[] {
  const lines = explorer.guide.value.code.filter((line) => isMarked(explorer, line));
  return lines.flatMap(({ kinds = [], alsoRunBy = [] }) => [...kinds, ...alsoRunBy]);
}
