import type { Analysis } from "malpan";
import type { JSX } from "preact";
import { ui, visit } from "../state/view";
import { playMoves } from "./game";
import { words } from "./words";

/** A finished game beside the best one, and where they parted. */
export function Review({ analysis: { value, best, slip, moves } }: { analysis: Analysis }): JSX.Element {
  const w = words.value;
  const { result, choice, consolation } = ui.value.words.value;
  return (
    <div class="review" role="status">
      <dl class="versus">
        <div>
          <dt>{w.yours}</dt>
          <dd>{result(value)}</dd>
        </div>
        <div class="right">
          <dt>{w.bestLine}</dt>
          <dd>{result(best)}</dd>
        </div>
      </dl>
      <p>
        {slip
          ? w.slip(
              slip.at + 1,
              choice(slip.played, false),
              result(slip.value),
              choice(slip.better, false),
              result(best),
            )
          : (consolation?.(best) ?? w.perfect)}
      </p>
      <div class="row">
        {slip && (
          <button type="button" class="primary" onClick={() => playMoves(moves.slice(0, slip.at))}>
            {w.goBack(slip.at + 1)}
          </button>
        )}
        <button type="button" onClick={() => visit({ tab: "search", watch: "best", step: 0 })}>
          {w.watchBest}
        </button>
      </div>
    </div>
  );
}
