import type { JSX } from "preact";
import { attempts, type Wait } from "../engine/work";
import { bilingual } from "./language";

const words = bilingual(
  { working: "Solving…", cancel: "Cancel", cancelled: "Cancelled.", again: "Solve again" },
  { working: "푸는 중…", cancel: "취소", cancelled: "취소했어요.", again: "다시 풀기" },
);

export function Waiting({ wait }: { wait: Wait }): JSX.Element {
  const w = words.value;
  const isCancelled = wait === "cancelled";
  return (
    <div class="waiting">
      <span role="status">{isCancelled ? w.cancelled : w.working}</span>
      {!isCancelled && <progress aria-label={w.working} value={wait.share} />}
      <button type="button" onClick={isCancelled ? () => attempts.value++ : wait.cancel}>
        {isCancelled ? w.again : w.cancel}
      </button>
    </div>
  );
}
