import type { JSX } from "preact";
import type { Refusal } from "../engine/api";
import { isInputOpen } from "../state/screen";
import { ui } from "../state/view";
import { Cases } from "./Cases";
import { words } from "./words";

export function cause(refusal: Refusal): string {
  const { fields } = ui.value.words.value;
  return words.value.cause(refusal, (field) => fields[field]?.name ?? field);
}

/** What an embed shows in place of a board. It has no text box, so it sends the reader to the whole page. */
export function EmbedFault({ refusal }: { refusal: Refusal }): JSX.Element {
  const w = words.value;
  return (
    <div class="absent-tab" role="alert">
      <p>{w.badLink}</p>
      <p class="note" data-testid="error">
        {w.place(refusal.line, refusal.column)}: {cause(refusal)}
        <Cases refusal={refusal} />
      </p>
    </div>
  );
}

/** Says why there is no board, on a compact screen whose input panel is closed. */
export function ClosedFault({ refusal }: { refusal: Refusal }): JSX.Element {
  const w = words.value;
  return (
    <div class="note closed-fault" role="alert">
      <p>
        {w.place(refusal.line, refusal.column)}: {cause(refusal)}
      </p>
      <button type="button" onClick={() => (isInputOpen.value = true)}>
        {w.openInput}
      </button>
    </div>
  );
}
