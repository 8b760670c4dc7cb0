import { useEffect } from "preact/hooks";
import { goTo, jump, LAST_STEP, togglePlay } from "./moves";
import type { Explorer } from "./state";

const actions: Record<string, (explorer: Explorer, event: KeyboardEvent) => void> = {
  ArrowLeft: (explorer, event) =>
    event.shiftKey ? jump(explorer, "back", "over") : goTo(explorer, explorer.cursor.step.peek() - 1),
  ArrowRight: (explorer, event) =>
    event.shiftKey ? jump(explorer, "forward", "over") : goTo(explorer, explorer.cursor.step.peek() + 1),
  Home: (explorer) => goTo(explorer, 0),
  End: (explorer) => goTo(explorer, LAST_STEP),
  " ": (explorer) => togglePlay(explorer, "forward"),
  "[": (explorer) => jump(explorer, "back", { kinds: ["best"] }),
  "]": (explorer) => jump(explorer, "forward", { kinds: ["best"] }),
};

function onKey(explorer: Explorer, event: KeyboardEvent): void {
  const action = actions[event.key];
  const typing = "textarea, select, dialog, input:not([type=checkbox], [type=range])";
  const taken = event.key === " " ? `${typing}, button, summary, [type=checkbox]` : typing;
  const isTaken = event.target instanceof Element && event.target.closest(taken);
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
