import "./suspects.css";
import type { Suspect } from "malpan-watch/malpan_watch.js";
import type { JSX } from "preact";
import { fill } from "../run/input";
import { found, isInquiring } from "./inquiry";
import { openWatch } from "./state";
import { words } from "./suspect-words";

export function Suspects({ suspects, onJump }: { suspects: Suspect[]; onJump(step: number): void }): JSX.Element {
  const w = words.value;
  return (
    <>
      {suspects.map((suspect) => (
        <p key={suspect.name} class="suspect" data-testid="suspect" data-name={suspect.name} data-line={suspect.line}>
          <span>
            <b>{w.seen}</b> {w.observed(suspect)}
          </span>
          <button type="button" onClick={() => onJump(suspect.step)}>
            {w.showIt}
          </button>
          <button type="button" onClick={() => onJump(suspect.setStep)}>
            {w.showSet}
          </button>
        </p>
      ))}
    </>
  );
}

/** What the page saw when it recorded the counter-example. If that is nothing, it says nothing. */
export function Inquiry(): JSX.Element | null {
  const recorded = found.value;
  if (recorded) {
    const watchAt = (step: number): void => {
      fill(recorded.job.input);
      openWatch(recorded, step);
    };
    return <Suspects suspects={recorded.suspects} onJump={watchAt} />;
  }
  return isInquiring.value ? (
    <p class="hint" data-testid="inquiring">
      {words.value.looking}
    </p>
  ) : null;
}
