import { useEffect } from "preact/hooks";
import { goTo, jump, LAST_STEP, togglePlay } from "./moves";
import { step } from "./state";

const actions: Record<string, (event: KeyboardEvent) => void> = {
  ArrowLeft: (event) => (event.shiftKey ? jump("back", "over") : goTo(step.peek() - 1)),
  ArrowRight: (event) => (event.shiftKey ? jump("forward", "over") : goTo(step.peek() + 1)),
  Home: () => goTo(0),
  End: () => goTo(LAST_STEP),
  " ": () => togglePlay("forward"),
  "[": () => jump("back", { kinds: ["best"] }),
  "]": () => jump("forward", { kinds: ["best"] }),
};

function onKey(event: KeyboardEvent): void {
  const action = actions[event.key];
  const typing = "textarea, select, dialog, input:not([type=checkbox], [type=range])";
  const taken = event.key === " " ? `${typing}, button, summary, [type=checkbox]` : typing;
  const isTaken = event.target instanceof Element && event.target.closest(taken);
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
}

export function useKeys(): void {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
