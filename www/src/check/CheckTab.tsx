import "./check.css";
import "./detours";
import type { ReadonlySignal } from "@preact/signals";
import type { Puzzle } from "malpan";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { judge } from "../engine/judge";
import { useWork } from "../engine/work";
import type { MistakeWords } from "../puzzles/catalogue";
import { select, ui, visit } from "../state/view";
import { lazy } from "../ui/lazy";
import { Segmented } from "../ui/Segmented";
import { CodePanel } from "./CodePanel";
import { hideTable, isTableShown, roster, showTable, stopClass } from "./class/state";
import { words as classWords } from "./class/words";
import { dismissVisitor, draftKey, puzzle, visitor } from "./draft";
import { Gallery } from "./Gallery";
import { useDrop } from "./opening";
import { Result } from "./Result";
import { useCounterExamples } from "./run/input";
import { RunResult } from "./run/RunResult";
import { dismissRun, run } from "./run/state";
import { stop } from "./session";
import { useInquiry } from "./watch/inquiry";
import { closeWatch, watched } from "./watch/state";
import { words } from "./words";

type Mode = "code" | "class" | "mistakes";

const ClassTable = lazy(async () => (await import("./class/ClassTable")).ClassTable);
const WatchView = lazy(async () => (await import("./watch/WatchView")).WatchView);
const mistake = select((view) => view.mistake);

function RunOrResult(props: Parameters<typeof Result>[0]): JSX.Element {
  return run.value ? <RunResult run={run.value} /> : <Result {...props} />;
}

export function CheckTab({
  mistakeWords,
}: {
  mistakeWords: Record<Puzzle, ReadonlySignal<MistakeWords>>;
}): JSX.Element {
  // Nothing runs on where its Stop button cannot be reached.
  useEffect(() => stop, [draftKey.value]);
  useEffect(() => stopClass, [puzzle.value]);
  const isEditorShown = !mistake.value && !isTableShown.value;
  useEffect(
    () => () => {
      dismissRun();
      closeWatch();
    },
    [draftKey.value, isEditorShown],
  );
  useCounterExamples();
  useInquiry(watched);
  useDrop();
  // An empty job has the engine fetched while the learner is still pasting.
  useWork(() => judge.run(async () => {}));
  const w = words.value;
  const mistakes = mistakeWords[puzzle.value].value;
  const browse = (): void => visit({ mistake: ui.value.mistakes.ids[0] });
  const classOption: [Mode, string][] = roster.value ? [["class", classWords.value.tab]] : [];
  const isInClass = isTableShown.value || visitor.value?.back?.go === showTable;
  const mode: Mode = mistake.value ? "mistakes" : isInClass ? "class" : "code";

  function choose(next: Mode): void {
    if (next === "mistakes") browse();
    else if (mistake.value) visit({ mistake: undefined });
    if (next === "class") showTable();
    else hideTable();
    if (next === "code" && isInClass) dismissVisitor();
  }

  return (
    <>
      <div class="check-mode" hidden={Boolean(watched.value)}>
        <Segmented
          label={w.mode}
          options={[["code", w.myCode], ...classOption, ["mistakes", w.mistakes]]}
          value={mode}
          onChange={choose}
        />
      </div>
      {mistake.value ? (
        <Gallery key={puzzle.value} mistakes={mistakes} chosen={mistake.value} />
      ) : isTableShown.value && roster.value ? (
        <ClassTable roster={roster.value} mistakes={mistakes} />
      ) : (
        <>
          <CodePanel isHidden={Boolean(watched.value)} />
          {watched.value ? (
            <WatchView key={watched.value} recorded={watched.value} />
          ) : (
            <RunOrResult mistakes={mistakes} onBrowse={browse} />
          )}
        </>
      )}
    </>
  );
}
