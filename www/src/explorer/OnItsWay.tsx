import type { JSX } from "preact";
import { LAST_STEP } from "./moves";
import type { Explorer } from "./state";
import { words } from "./words";

/** Stands in for a step that has been asked for, but not counted yet. */
export function OnItsWay({ explorer }: { explorer: Explorer }): JSX.Element | null {
  if (!explorer.isPending.value) return null;
  const w = words.value;
  const target = explorer.cursor.step.value;
  const text = target === LAST_STEP ? w.findingLast : w.countingTo(target);
  // The bar is silent, or a screen reader would hear of every slice.
  return (
    <span class="waiting">
      {text}
      <span aria-hidden="true">
        {target === LAST_STEP ? <progress /> : <progress max={target} value={explorer.count.value?.steps} />}
      </span>
    </span>
  );
}
