import "./play.css";
import { useSignal } from "@preact/signals";
import type { Analysis, Frame } from "malpan";
import type { JSX } from "preact";
import { Stage } from "../puzzles/Stage";
import { refusal } from "../state/reading";
import { change, game, select, ui } from "../state/view";
import { Icon } from "../ui/Icon";
import { pace } from "../ui/motion";
import { Segmented } from "../ui/Segmented";
import { Waiting } from "../ui/Waiting";
import { Choices } from "./Choices";
import { played, playMoves, redoMove, second, useTable } from "./game";
import { Review } from "./Review";
import { words } from "./words";

const hints = select((view) => view.hints);

function Actions({ finish }: { finish: number[] }): JSX.Element {
  const w = words.value;
  const moves = played.value;
  const redo = redoMove();
  const button = (label: JSX.Element | string, next: number[] | false): JSX.Element => (
    <button type="button" aria-disabled={!next} onClick={() => next && playMoves(next)}>
      {label}
    </button>
  );
  return (
    <div class="transport actions">
      {button(w.restart, moves.length > 0 && [])}
      {button(
        <>
          <Icon name="undo" /> {w.undo}
        </>,
        moves.length > 0 && moves.slice(0, -1),
      )}
      {button(
        <>
          <Icon name="redo" /> {w.redo}
        </>,
        redo !== undefined && [...moves, redo],
      )}
      {button(w.finish, finish.length > 0 && [...moves, ...finish])}
    </div>
  );
}

export function PlayTab(): JSX.Element {
  const { analysis, frame, isSettled } = useTable();
  const refused = useSignal<{ in: Analysis; frame: Frame } | undefined>(undefined);
  const w = words.value;
  const { sides } = ui.value.words.value;
  const ofThisPuzzle = analysis.result.value?.frames[0]?.scene.puzzle === game.value.puzzle;
  const last = ofThisPuzzle && !refusal.value ? analysis.result.value : undefined;
  const now = analysis.isFresh.value ? last : undefined;
  const shown = now && refused.value?.in === now ? refused.value.frame : frame.value;

  function choose(choice: number): void {
    const chosen = now?.choices.find((offered) => offered.choice === choice);
    if (!now || !chosen) return;
    if (chosen.value === undefined) refused.value = { in: now, frame: chosen.preview };
    else playMoves([...now.moves, choice]);
  }

  return (
    <>
      <section class="stage" aria-label={w.stage} style={{ "--pace": `${pace.value}ms` }}>
        <Stage
          frame={shown?.scene.puzzle === game.value.puzzle ? shown : undefined}
          offer={{ choices: isSettled.value ? (now?.choices ?? []) : [], showValues: hints.value, choose }}
          isStale={Boolean(refusal.value)}
        />
      </section>
      <Actions finish={now?.finish ?? []} />
      <section class="side" aria-label={w.side}>
        {sides && (
          <Segmented
            label={w.sides}
            options={[
              [false, sides.first],
              [true, sides.second],
            ]}
            value={second.value}
            onChange={(second) => change({ second, played: [] })}
          />
        )}
        <h3>{last?.choices.length !== 0 ? w.yourMove : isSettled.value ? w.over : "…"}</h3>
        {analysis.wait.value ? (
          <Waiting wait={analysis.wait.value} />
        ) : (
          last &&
          (last.choices.length > 0 ? (
            <Choices analysis={last} showValues={hints.value} choose={choose} />
          ) : (
            isSettled.value && <Review analysis={last} />
          ))
        )}
        <label>
          <input type="checkbox" checked={hints.value} onChange={() => change({ hints: !hints.value })} />
          {w.showValues}
        </label>
      </section>
    </>
  );
}
