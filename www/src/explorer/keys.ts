import { useEffect } from "preact/hooks";
import { goTo, jump, LAST_STEP, stepBy, togglePlay } from "./moves";
import type { Explorer } from "./state";

const actions: Record<string, (explorer: Explorer, event: KeyboardEvent) => void> = {
  ArrowLeft: (explorer, event) => (event.shiftKey ? jump(explorer, "back", "over") : stepBy(explorer, -1)),
  ArrowRight: (explorer, event) => (event.shiftKey ? jump(explorer, "forward", "over") : stepBy(explorer, 1)),
  Home: (explorer) => goTo(explorer, 0),
  End: (explorer) => goTo(explorer, LAST_STEP),
  " ": (explorer) => togglePlay(explorer, "forward"),
  "[": (explorer) => jump(explorer, "back", { kinds: ["best"] }),
  "]": (explorer) => jump(explorer, "forward", { kinds: ["best"] }),
};

const TYPING = "textarea, select, dialog, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])";

/** The controls that have their own use for `key`. The timeline's use for the arrows is the explorer's. */
function usersOf(key: string): string {
  if (key === " ") return `${TYPING}, button, summary, [type=checkbox], [type=radio]`;
  if (key === "[" || key === "]") return TYPING;
  return `${TYPING}, [type=radio], [type=range]:not(.timeline *)`;
}

function onKey(explorer: Explorer, event: KeyboardEvent): void {
  const action = actions[event.key];
  const isTaken =
    event.defaultPrevented || (event.target instanceof Element && event.target.closest(usersOf(event.key)));
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(explorer, event);
}

export function useKeys(explorer: Explorer): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(explorer, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [explorer]);
}
