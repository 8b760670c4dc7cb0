import type { Mark } from "malpan";

/** The marks that fit at least `gap` steps apart. Of a crowd the last is kept, since it is the best. */
export function spaced(marks: Mark[], gap: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks.toReversed()) {
    if (!kept[0] || kept[0].step - mark.step >= gap) kept.unshift(mark);
  }
  return kept;
}
