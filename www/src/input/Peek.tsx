import type { JSX } from "preact";
import { isInputOpen } from "../state/screen";
import { game } from "../state/view";
import { Icon } from "../ui/Icon";
import type { Answering } from "./Answer";
import { words } from "./words";

/** On a compact screen, the answer and the start of the input. It opens the input panel, and closes it. */
export function Peek({ answering }: { answering: Answering }): JSX.Element {
  const w = words.value;
  return (
    <button
      type="button"
      class="peek"
      aria-expanded={isInputOpen.value}
      onClick={() => (isInputOpen.value = !isInputOpen.value)}
    >
      <span>
        <span>
          {w.answer} <b>{answering.figure}</b>
        </span>
        <small>
          {w.input} {game.value.text.slice(0, 60)}
        </small>
      </span>
      <Icon name={isInputOpen.value ? "close" : "edit"} />
    </button>
  );
}
