import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { goTo } from "../explorer/moves";
import { puzzles } from "../puzzles";
import { bestLine, explorer } from "./state";
import { words } from "./words";

/** The best line written out, a sentence for each step. */
export function LineList(): JSX.Element {
  const { step } = explorer.cursor;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.children[step.value];
    if (current instanceof HTMLElement) list.current?.scrollTo({ top: current.offsetTop - 80 });
  });
  return (
    <div class="line-list">
      <h3>{words.value.line}</h3>
      <ol ref={list}>
        {bestLine.value?.map((frame) => (
          <li key={frame.step}>
            <button type="button" aria-current={frame.step === step.value} onClick={() => goTo(explorer, frame.step)}>
              <b>{frame.step}</b> {puzzles[frame.scene.puzzle].words.value.sentence(frame)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
