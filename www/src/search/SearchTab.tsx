import "./search.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { CallStack } from "../explorer/CallStack";
import { useKeys } from "../explorer/keys";
import { goTo } from "../explorer/moves";
import { OnItsWay } from "../explorer/OnItsWay";
import { Pseudocode } from "../explorer/Pseudocode";
import { animationMs, usePlayer } from "../explorer/player";
import { Transport } from "../explorer/Transport";
import { TreePanel } from "../explorer/TreePanel";
import { words as explorerWords } from "../explorer/words";
import { Stage } from "../puzzles/Stage";
import { input, refusal, validGame } from "../state/reading";
import { ui, type View, visit } from "../state/view";
import { pace } from "../ui/motion";
import { Segmented } from "../ui/Segmented";
import { Waiting } from "../ui/Waiting";
import { LineList } from "./LineList";
import { explorer, search, techniques, useSources, watch } from "./state";
import { words } from "./words";

function Limit(): JSX.Element | null {
  const w = words.value;
  const known = search.value?.count.value;
  if (known?.status !== "stepLimit" && known?.status !== "memoLimit") return null;
  const unused = ui.value.techniques.find((technique) => !techniques.value.includes(technique));
  return (
    <p class="note" role="status">
      {known.status === "stepLimit" ? w.stepLimit : w.memoLimit(known.steps)}{" "}
      {unused ? (
        <button
          type="button"
          class="link"
          onClick={() => visit({ techniques: [...techniques.value, unused], step: 0 })}
        >
          {w.tryTechnique(ui.value.words.value.techniques[unused]?.name ?? unused)}
        </button>
      ) : (
        w.trySmaller
      )}
    </p>
  );
}

function CurrentStage(): JSX.Element {
  const { frame, playing, speed } = explorer;
  const seen = frame.value?.seen;
  return (
    <Stage frame={frame.value} isStale={Boolean(refusal.value)} isHurried={Boolean(playing.value) && speed.value > 1}>
      <OnItsWay explorer={explorer} />
      {seen && (
        <button type="button" class="link" onClick={() => goTo(explorer, seen.step)}>
          {explorerWords.value.seeVisit(seen.step)}
        </button>
      )}
    </Stage>
  );
}

export function SearchTab(): JSX.Element {
  const wait = useSources();
  const isTreeLarge = useSignal(false);
  usePlayer(explorer);
  useKeys(explorer);
  useSignalEffect(() => {
    pace.value = animationMs(explorer);
  });
  const w = words.value;
  const { Aside } = ui.value;
  const hasTree = watch.value === "search" && !Aside;
  return (
    <>
      <section class="stage" aria-label={w.stage} style={{ "--pace": `${pace.value}ms` }}>
        <Segmented<View["watch"]>
          label={w.watch}
          options={[
            ["search", ui.value.words.value.traceName ?? w.search],
            ["best", w.bestLine],
          ]}
          value={watch.value}
          onChange={(watch) => visit({ watch, step: 0 })}
        />
        <Limit />
        {wait ? <Waiting wait={wait} /> : <CurrentStage />}
      </section>
      <Transport explorer={explorer} />
      <section class={hasTree && isTreeLarge.value ? "side large-tree" : "side"} aria-label={w.side}>
        <Pseudocode explorer={explorer} />
        {watch.value === "best" && <LineList />}
        {watch.value === "search" && Aside && <Aside game={validGame} input={input} />}
        {hasTree && <CallStack explorer={explorer} />}
        {hasTree && <TreePanel explorer={explorer} isLarge={isTreeLarge} />}
      </section>
    </>
  );
}
