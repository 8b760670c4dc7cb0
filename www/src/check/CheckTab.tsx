import "./check.css";
import type { ReadonlySignal } from "@preact/signals";
import type { Puzzle } from "malpan";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { judge } from "../engine/judge";
import { useWork } from "../engine/work";
import type { MistakeWords } from "../puzzles/catalogue";
import { select, ui, visit } from "../state/view";
import { Segmented } from "../ui/Segmented";
import { CodePanel } from "./CodePanel";
import { draftKey, puzzle } from "./draft";
import { Gallery } from "./Gallery";
import { Result } from "./Result";
import { stop } from "./session";
import { words } from "./words";

const mistake = select((view) => view.mistake);

export function CheckTab({
  mistakeWords,
}: {
  mistakeWords: Record<Puzzle, ReadonlySignal<MistakeWords>>;
}): JSX.Element {
  // Nothing runs on where its Stop button cannot be reached.
  useEffect(() => stop, [draftKey.value]);
  // An empty job has the engine fetched while the learner is still pasting.
  useWork(() => judge.run(async () => {}));
  const w = words.value;
  const mistakes = mistakeWords[puzzle.value].value;
  const browse = (): void => visit({ mistake: ui.value.mistakes.ids[0] });
  return (
    <>
      <div class="check-mode">
        <Segmented
          label={w.mode}
          options={[
            [false, w.myCode],
            [true, w.mistakes],
          ]}
          value={mistake.value !== undefined}
          onChange={(isBrowsing) => (isBrowsing ? browse() : visit({ mistake: undefined }))}
        />
      </div>
      {mistake.value ? (
        <Gallery key={puzzle.value} mistakes={mistakes} chosen={mistake.value} />
      ) : (
        <>
          <CodePanel />
          <Result mistakes={mistakes} onBrowse={browse} />
        </>
      )}
    </>
  );
}
