import type { ComponentChildren, JSX } from "preact";
import { isMarked, toggleMark } from "./breakpoints";
import type { Line } from "./source";
import type { Explorer } from "./state";

interface Props {
  explorer: Explorer;
  line: Line;
  tabIndex?: number;
  children: ComponentChildren;
}

/** A line of code that takes a breakpoint. */
export function LineButton({ explorer, line, tabIndex, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      tabIndex={tabIndex}
      aria-pressed={isMarked(explorer, line)}
      onClick={(event) => {
        toggleMark(explorer, line);
        // After a click with the mouse, Space should play rather than click again.
        if (event.detail > 0) event.currentTarget.blur();
      }}
    >
      {children}
    </button>
  );
}
