import type { Failure, Report } from "malpan";
import type { JSX } from "preact";
import { languages } from "../languages";
import { findFault } from "../languages/common/fault";
import type { MistakeWords } from "../puzzles/catalogue";
import { Cause } from "./Cause";
import { CommandLine } from "./CommandLine";
import { CounterExample } from "./CounterExample";
import { draft } from "./draft";
import { Patterns } from "./Patterns";
import { isBusy, type Session, session } from "./session";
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
    </div>
  );
}

function Progress({ phase, share, report }: Session): JSX.Element {
  const w = words.value;
  const [label, value] =
    phase === "downloading"
      ? [w.downloading, share]
      : !report
        ? [w.compiling]
        : report.stage === "diagnosing" || report.stage === "shrinking"
          ? [w[report.stage]]
          : [w.testing(report.passed, report.total), report.passed / report.total];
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

interface FailedProps {
  state: Session;
  report: Report;
  failure: Failure;
  mistakes: MistakeWords;
}

function Failed({ state, report, failure, mistakes }: FailedProps): JSX.Element | null {
  const w = words.value;
  const { puzzle, phase, symptom, seconds = 0 } = state;
  const { verdict } = report;
  if (verdict === "passed" || verdict === "unfinished") return null;
  const { mistake } = failure;
  // A named mistake explains the failure, whatever else might have.
  const caveat = mistake ? undefined : state.caveat;
  const wording = w.verdicts[verdict];
  const ownAdvice = "advice" in wording ? wording.advice : undefined;
  const advice = caveat ? w.caveats[caveat] : verdict === "timeout" ? w.timeout(seconds) : ownAdvice;
  const isAboutInput = verdict !== "compile-error" && verdict !== "local-file";
  const isMiscased = failure.actual.toUpperCase() === failure.expected;
  const { errors } = languages[state.language];
  const line = findFault(errors, failure.message)?.line;
  return (
    <>
      <div role="status" class="verdict failed">
        <h2 data-testid="verdict" data-verdict={caveat ? "undecided" : verdict}>
          {caveat ? w.undecided : wording.title}{" "}
          <small>{isAboutInput ? w.after(report.passed) : line && w.line(line)}</small>
        </h2>
        {advice && <p>{advice}</p>}
        {caveat && <CommandLine puzzle={puzzle} language={draft.value.language} />}
        {failure.message && <pre>{failure.message}</pre>}
        {mistake && <Cause id={mistake} symptom={symptom} mistakes={mistakes} />}
        {!mistake && !caveat && verdict === "wrong-answer" && phase === "finished" && (
          <p>{isMiscased ? w.miscased : w.unnamed}</p>
        )}
        {!mistake && !caveat && errors.trap?.test(failure.message) && <p>{w.trapped}</p>}
        {phase === "stopped" && (
          <p data-testid="cut-short">{report.stage === "diagnosing" ? w.stoppedDiagnosing : w.stoppedShrinking}</p>
        )}
        {!caveat && <Patterns failure={failure} mistakes={mistakes} />}
      </div>
      {isAboutInput && (
        <CounterExample
          puzzle={puzzle}
          input={failure.input}
          expected={failure.expected}
          actual={[w.yours, failure.actual || w.nothing]}
          symptom={symptom}
          gameName={w.yourGame}
          mistakes={mistakes}
        />
      )}
    </>
  );
}

export function Result({ mistakes, onBrowse }: { mistakes: MistakeWords; onBrowse: () => void }): JSX.Element {
  const w = words.value;
  const state = session.value?.language === draft.value.language || isBusy.value ? session.value : undefined;
  const report = state?.report;
  return (
    <section class="result" aria-label={w.result}>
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
      <div role="status">
        {state?.phase === "broken" && <p class="note">{w.broken}</p>}
        {state?.phase === "stopped" && !report?.failure && (
          <p class="note" data-testid="verdict" data-verdict="stopped">
            {w.stopped(report?.passed ?? 0)}
          </p>
        )}
        {report?.verdict === "passed" && (
          <div class="verdict passed">
            <h2 data-testid="verdict" data-verdict="passed">
              ✓ {w.passed(report.total)}
            </h2>
            {report.ruledOut > 0 && <p>{w.ruledOut(report.ruledOut)}</p>}
            <p>{w.passedNote}</p>
          </div>
        )}
      </div>
      {state && report?.failure && (
        <Failed state={state} report={report} failure={report.failure} mistakes={mistakes} />
      )}
    </section>
  );
}
