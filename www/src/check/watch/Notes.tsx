import type { JSX } from "preact";
import { isCompact } from "../../state/screen";
import { endingOf } from "../run/ending";
import { isSameJob } from "../run/job";
import { differsFromPlain } from "../run/plain";
import { currentJob } from "../run/state";
import { words as checkWords } from "../words";
import { follow, lost } from "./explorer";
import type { Recorded } from "./record";
import { Suspects } from "./Suspects";
import { clipped } from "./text";
import { words } from "./words";

const MOST_GAPS = 4;

function Ending({ job, result, limitMs, cut, steps }: Recorded): JSX.Element | null {
  const w = words.value;
  const ending = result && endingOf(job, result, limitMs);
  if (!cut && !ending) return null;
  const gist = ending?.gist ?? ending?.message?.trim().split("\n").at(-1);
  return (
    <p class="note" data-testid="watch-ending" data-ending={cut ?? result?.outcome.kind}>
      {cut && `${w.cuts[cut]} ${w.kept(steps - 1)} `}
      {ending && (
        <>
          <b>
            {ending.line && `${checkWords.value.line(ending.line)}: `}
            {ending.title}.
          </b>{" "}
          {gist && <code>{clipped(gist, 200)}</code>} {ending.advice}
        </>
      )}
    </p>
  );
}

/** All that there is to say of the recording as a whole. */
export function Notes({ recorded }: { recorded: Recorded }): JSX.Element {
  const w = words.value;
  const { job, result, suspects, unsetReads } = recorded;
  const gaps = [...new Set(recorded.gaps.map(w.gap))];
  const isEdited = !(currentJob.value && isSameJob(job, currentJob.value));
  return (
    <div class="watch-notes" role="status" tabIndex={isCompact.value ? 0 : undefined}>
      {lost.value === recorded && <p class="note">{w.lost}</p>}
      <Ending {...recorded} />
      {result && differsFromPlain(job, result.outcome) && (
        <p class="note" data-testid="watch-differs">
          {w.differs}
        </p>
      )}
      {unsetReads.length > 0 && (
        <p class="note" data-testid="unset-reads">
          {w.unsetReads(unsetReads.slice(0, MOST_GAPS), Math.max(0, unsetReads.length - MOST_GAPS))}
        </p>
      )}
      <Suspects suspects={suspects} onJump={follow} />
      {gaps.length > 0 && (
        <p class="hint" data-testid="gaps">
          {w.gaps(gaps.slice(0, MOST_GAPS).join(", "), Math.max(0, gaps.length - MOST_GAPS))}
        </p>
      )}
      {isEdited && <p class="hint">{w.edited}</p>}
    </div>
  );
}
