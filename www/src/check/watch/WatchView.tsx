import "./watch.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CallStack } from "../../explorer/CallStack";
import { useKeys } from "../../explorer/keys";
import { usePlayer } from "../../explorer/player";
import { Transport } from "../../explorer/Transport";
import { TreePanel } from "../../explorer/TreePanel";
import { isCompact } from "../../state/screen";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { visitor } from "../draft";
import { leaveWatch, RunBox } from "../run/RunBox";
import { words as runWords } from "../run/words";
import { explorer, follow, goBack } from "./explorer";
import { Listing } from "./Listing";
import { Notes } from "./Notes";
import { OutputSoFar, RightAnswer } from "./Output";
import type { Recorded } from "./record";
import { sentenceOf } from "./sentence";
import { endedWell, trail } from "./state";
import { Variables } from "./Variables";
import { words } from "./words";

/** What a compact screen shows above the sentence. */
type Pane = "code" | "variables" | "stack" | "tree";

function Sentence({ answerStep }: { answerStep: number | undefined }): JSX.Element {
  const { frame, guide, playing, speed } = explorer;
  const code = guide.value.code[(frame.value?.line ?? 0) - 1]?.text ?? "";
  return (
    <p class="sentence" data-kind={frame.value && frame.value.step === answerStep ? "best" : undefined}>
      <span aria-live={playing.value && speed.value > 1 ? "off" : "polite"} aria-atomic="true">
        {frame.value && sentenceOf(frame.value, code)}
      </span>
    </p>
  );
}

function WayBack({ onGone }: { onGone(): void }): JSX.Element | null {
  const from = trail.value.at(-1);
  if (from === undefined) return null;
  const label = words.value.backTo(from);
  function press(): void {
    if (trail.peek().length === 1) onGone();
    goBack();
  }
  return (
    <button type="button" data-testid="way-back" aria-label={label} onClick={press}>
      <Icon name="undo" /> <span>{label}</span>
    </button>
  );
}

/** A recorded run in the explorer. */
export function WatchView({ recorded }: { recorded: Recorded }): JSX.Element {
  const w = words.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const isTreeLarge = useSignal(false);
  const pane = useSignal<Pane>("code");
  usePlayer(explorer);
  useKeys(explorer);
  // The button that was pressed is out of sight, and the keys are now the explorer's.
  const takeFocus = (): void => heading.current?.focus();
  useLayoutEffect(takeFocus, []);
  const answer = endedWell(recorded) ? recorded.answer : undefined;

  return (
    <div class="watch" data-pane={pane.value} data-large={isTreeLarge.value && !isCompact.value}>
      <div class="watch-bar">
        <h2 ref={heading} class="unseen" tabIndex={-1}>
          {runWords.value.watch}
        </h2>
        <button type="button" data-testid="leave-watch" aria-label={w.leave} onClick={() => leaveWatch("watch")}>
          <Icon name="back" /> <span>{w.leave}</span>
        </button>
        <strong class="whose">{visitor.value?.title()}</strong>
        <WayBack onGone={takeFocus} />
        {answer && (
          <button type="button" class="why" title={w.lastWord(answer.text)} onClick={() => follow(answer.step)}>
            {visitor.value ? w.whyOfVisitor : w.why}
          </button>
        )}
      </div>
      <Notes recorded={recorded} />
      {isCompact.value && (
        <Segmented<Pane>
          label={w.pane}
          options={Object.entries(w.panes) as [Pane, string][]}
          value={pane.value}
          onChange={(chosen) => (pane.value = chosen)}
        />
      )}
      <div class="watch-code">
        <Listing job={recorded.job} />
        {!isCompact.value && <RunBox />}
      </div>
      <div class="watch-state">
        <Variables />
        <OutputSoFar />
        <RightAnswer recorded={recorded} />
      </div>
      <Sentence answerStep={answer?.step} />
      <Transport explorer={explorer} />
      <div class="watch-calls">
        <CallStack explorer={explorer} />
        <TreePanel explorer={explorer} isLarge={isTreeLarge} isTouched={isCompact.value} />
      </div>
    </div>
  );
}
