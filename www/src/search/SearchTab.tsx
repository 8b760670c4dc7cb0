import "./search.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Stage } from "../puzzles/Stage";
import { refusal } from "../state/reading";
import type { View } from "../state/view";
import { game, ui, visit } from "../state/view";
import { pace } from "../ui/motion";
import { Segmented } from "../ui/Segmented";
import { Waiting } from "../ui/Waiting";
import { CallStack } from "./CallStack";
import { useKeys } from "./keys";
import { LineList } from "./LineList";
import { goTo } from "./moves";
import { Pseudocode } from "./Pseudocode";
import { usePlayer } from "./player";
import { count, frame, playing, speed, techniques, watch } from "./state";
import { Transport } from "./Transport";
import { TreePanel } from "./TreePanel";
import { words } from "./words";

function Limit(): JSX.Element | null {
  const w = words.value;
  const known = count.value;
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
  const shown = frame.value?.scene.puzzle === game.value.puzzle ? frame.value : undefined;
  const seen = shown?.seen;
  return (
    <Stage frame={shown} isStale={Boolean(refusal.value)} isHurried={Boolean(playing.value) && speed.value > 1}>
      {seen && (
        <button type="button" class="link" onClick={() => goTo(seen.step)}>
          {words.value.seeVisit(seen.step)}
        </button>
      )}
    </Stage>
  );
}

export function SearchTab(): JSX.Element {
  const wait = usePlayer();
  const isTreeLarge = useSignal(false);
  useKeys();
  const w = words.value;
  const { Aside } = ui.value;
  const hasTree = watch.value === "search" && !Aside;
  return (
    <>
      <section class="stage" aria-label={w.stage} style={{ "--pace": `${pace.value}ms` }}>
        <Segmented<View["watch"]>
          label={w.watch}
          options={[
            ["search", Aside ? w.table : w.search],
            ["best", w.bestLine],
          ]}
          value={watch.value}
          onChange={(watch) => visit({ watch, step: 0 })}
        />
        <Limit />
        {wait ? <Waiting wait={wait} /> : <CurrentStage />}
      </section>
      <Transport />
      <section class={hasTree && isTreeLarge.value ? "side large-tree" : "side"} aria-label={w.side}>
        <Pseudocode />
        {watch.value === "best" && <LineList />}
        {watch.value === "search" && Aside && <Aside />}
        {hasTree && <CallStack />}
        {hasTree && <TreePanel isLarge={isTreeLarge} />}
      </section>
    </>
  );
}
