import type { JSX } from "preact";
import { dropOtherDraft, otherDraft, swapDrafts } from "./draft";
import { words } from "./words";

export function OtherDraft(): JSX.Element | null {
  const w = words.value;
  if (!otherDraft.value) return null;
  return (
    <div class="note row other-draft">
      <span role="status">{w.otherDraft}</span>
      <button type="button" onClick={swapDrafts}>
        {w.swap}
      </button>
      <button type="button" onClick={dropOtherDraft}>
        {w.dropOther}
      </button>
    </div>
  );
}
