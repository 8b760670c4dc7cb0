import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MistakeWords } from "../puzzles/catalogue";
import { isCompact } from "../state/screen";
import { prefersStillness } from "../ui/motion";
import { words as classWords } from "./class/words";
import { draft } from "./draft";
import { hasFailed, logicOf } from "./findings";
import { words as runWords } from "./run/words";
import { Speed } from "./Speed";
import { isBusy, type Session, session } from "./session";
import { Failed, Leftover, Passed } from "./Verdicts";
import { words } from "./words";

function Intro({ onBrowse }: { onBrowse: () => void }): JSX.Element {
  const w = words.value;
  return (
    <div class="intro">
      <h2>{w.intro}</h2>
      <ol>
        {w.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <button type="button" onClick={onBrowse}>
        {w.noCode}
      </button>
      <p class="hint">
        {runWords.value.invitation} {classWords.value.invitation}
      </p>
    </div>
  );
}

function Progress({ phase, share, report }: Session): JSX.Element {
  const w = words.value;
  const passed = (report?.logic ?? report)?.passed ?? 0;
  const [label, value] =
    phase === "downloading"
      ? [w.downloading, share]
      : !report
        ? [w.compiling]
        : report.stage === "diagnosing" || report.stage === "shrinking"
          ? [w[report.stage]]
          : [w.testing(passed, report.total), passed / report.total];
  return (
    <div class="progress">
      <span>{label}</span>
      {value === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={value} />
      )}
    </div>
  );
}

/** A compact screen has the result under the editor. It comes up with the first failure, and when the check ends. */
function useComingIntoView(isFailing: boolean): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  const wasBusy = useRef(false);
  useLayoutEffect(() => {
    const hasNews = wasBusy.current && (isFailing || !isBusy.peek());
    wasBusy.current = isBusy.peek();
    const isTyping = document.activeElement?.matches("textarea, .cm-content");
    if (!hasNews || isTyping || !isCompact.peek()) return;
    panel.current?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
  }, [isFailing, isBusy.value]);
  return panel;
}

export function Result({ mistakes, onBrowse }: { mistakes: MistakeWords; onBrowse: () => void }): JSX.Element {
  const w = words.value;
  const state = session.value?.language === draft.value.language || isBusy.value ? session.value : undefined;
  const report = state?.report;
  const panel = useComingIntoView(report !== undefined && hasFailed(report));
  return (
    <section ref={panel} class="result" aria-label={w.result}>
      {!state && <Intro onBrowse={onBrowse} />}
      {state && (
        <div class="status-line">
          {isBusy.value ? (
            <Progress {...state} />
          ) : (
            state.source !== draft.value.source && <p class="hint">{w.edited}</p>
          )}
        </div>
      )}
      <div role="status" class="news">
        {state?.phase === "broken" && <p class="note">{w.broken}</p>}
        {state?.retry === "passes" && (
          <p class="mended" data-testid="mended">
            ✓ {w.mended}
          </p>
        )}
        {state && report?.logic && <Leftover state={state} report={report} />}
        {state?.phase === "stopped" && !(report && hasFailed(report)) && (
          <p class="note" data-testid={report?.logic ? "logic" : "verdict"} data-verdict="stopped">
            {w.stopped((report?.logic ?? report)?.passed ?? 0)}
          </p>
        )}
        {state && report && logicOf(report) === "passed" && <Passed state={state} report={report} />}
      </div>
      {state?.timing && <Speed state={state} timing={state.timing} />}
      {state && report?.failure && (
        <Failed state={state} report={report} failure={report.failure} mistakes={mistakes} />
      )}
    </section>
  );
}
