import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isCompact } from "../../state/screen";
import { IconButton } from "../../ui/Icon";
import { Remarks } from "../Remarks";
import { session } from "../session";
import { Message } from "../Verdicts";
import { words as checkWords } from "../words";
import { Comparison } from "./Comparison";
import { endingOf } from "./ending";
import { isSameJob, LONG_MS } from "./job";
import { Output } from "./Output";
import { currentJob, dismissRun, isRunning, type Run, startRun } from "./state";
import { words } from "./words";

function Progress({ phase, share, isWatched }: Run): JSX.Element {
  const w = { ...checkWords.value, ...words.value };
  const label =
    phase === "downloading" || phase === "compiling" || phase === "indexing"
      ? w[phase]
      : isWatched
        ? w.recording
        : w.running;
  return (
    <div class="progress">
      <span>{label}</span>
      {share ? <progress aria-label={label} value={share} /> : <progress key="unknown" aria-label={label} />}
    </div>
  );
}

function Outcome({ run }: { run: Run }): JSX.Element {
  const w = words.value;
  const { job, phase, result, limitMs, isWatched, expected } = run;
  const ending = result && endingOf(job, result, limitMs);
  const outcome = result?.outcome;
  return (
    <>
      {phase === "broken" && <p class="note">{w.broken}</p>}
      {phase === "stopped" && <p class="note">{w.stopped}</p>}
      {phase === "finished" && isWatched && <p class="note">{w.notRecorded}</p>}
      {ending && (
        <div class="verdict failed" data-testid="run-ending" data-outcome={outcome?.kind}>
          <h3>
            {ending.title} <small>{ending.line && checkWords.value.line(ending.line)}</small>
          </h3>
          {ending.advice && <p>{ending.advice}</p>}
          {ending.message && <Message text={ending.message} isBrief={false} />}
          {ending.isOutOfTime && limitMs < LONG_MS && (
            <button type="button" onClick={() => startRun(job, LONG_MS)}>
              {w.allowMore(LONG_MS / 1000)}
            </button>
          )}
        </div>
      )}
      <Remarks state={job} remarks={result?.remarks?.filter(({ kind }) => kind !== "debugPrint") ?? []} />
      {expected === "none" && !ending && <p class="hint">{w.noAnswer}</p>}
      {expected && expected !== "none" && outcome?.kind !== "notCompiled" && (
        <Comparison expected={expected} printed={outcome?.kind === "printed" ? outcome.text : undefined} />
      )}
    </>
  );
}

/** What a run prints and how it ends, in the place of the check's result. */
export function RunResult({ run }: { run: Run }): JSX.Element {
  const w = words.value;
  const panel = useRef<HTMLElement>(null);
  const { job, printed, result, isWatched } = run;
  const hasOutput = Boolean(printed?.head.length);
  useLayoutEffect(() => {
    if (isCompact.peek()) panel.current?.scrollIntoView({ block: "nearest" });
  }, [job, isRunning.value]);

  function close(): void {
    document.getElementById("run-input")?.focus({ preventScroll: true });
    dismissRun();
  }

  return (
    <section ref={panel} class="result run-result" aria-label={checkWords.value.result}>
      <div class="heading">
        <h2>
          {isWatched ? w.watch : w.output}{" "}
          {result?.outcome.kind === "printed" && result.ms !== undefined && <small>{w.took(result.ms)}</small>}
        </h2>
        {session.value ? (
          <button type="button" onClick={close}>
            {w.backToCheck}
          </button>
        ) : (
          <IconButton icon="close" label={w.close} onClick={close} />
        )}
      </div>
      {isRunning.value && <Progress {...run} />}
      {!(currentJob.value && isSameJob(job, currentJob.value)) && <p class="hint">{w.edited}</p>}
      <div role="status" class="news">
        {!isRunning.value && <Outcome run={run} />}
        {printed && !hasOutput && !isRunning.value && result?.outcome.kind !== "notCompiled" && <p>{w.silent}</p>}
      </div>
      {printed && hasOutput && <Output {...printed} />}
    </section>
  );
}
