import type { JSX } from "preact";
import { bilingual } from "./language";

const words = bilingual(
  { working: "Solving…", cancel: "Cancel", cancelled: "Cancelled.", again: "Solve again" },
  { working: "푸는 중…", cancel: "취소", cancelled: "취소했어요.", again: "다시 풀기" },
);

/** Work that has outlasted a moment: under way, or cancelled. */
export type Wait = { share: number; cancel: () => void } | { again: () => void };

export function Waiting({ wait }: { wait: Wait }): JSX.Element {
  const w = words.value;
  const isCancelled = "again" in wait;
  return (
    <div class="waiting">
      <span role="status">{isCancelled ? w.cancelled : w.working}</span>
      {!isCancelled && <progress aria-label={w.working} value={wait.share} />}
      <button type="button" onClick={isCancelled ? wait.again : wait.cancel}>
        {isCancelled ? w.again : w.cancel}
      </button>
    </div>
  );
}
