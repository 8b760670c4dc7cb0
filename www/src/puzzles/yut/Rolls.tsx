import type { YutScene } from "malpan";
import type { JSX } from "preact";
import { Die } from "./Die";
import { labels, letter } from "./words";

const SHOWN = 10;

interface Props {
  scene: YutScene;
  lit: number;
  /** Whether there is room for who took a roll, but not for its points. */
  isTight: boolean;
}

/** The rolls in a row, each with who took it. A long game shows those around the lit one. */
export function Rolls({ scene: { rolls, turns }, lit, isTight }: Props): JSX.Element {
  const first = Math.max(0, Math.min(lit - 6, rolls.length - SHOWN));
  return (
    <g transform="translate(-250 -556)">
      {rolls.slice(first, first + SHOWN).map((roll, place) => {
        const turn = turns[first + place];
        return (
          <g
            key={place}
            class={first + place === lit ? "roll lit" : turn ? "roll used" : "roll"}
            transform={`translate(${place * 74} 0)`}
          >
            <Die roll={roll} />
            {turn && (
              <text y={isTight ? 52 : 49}>
                <tspan class="who">{letter(turn.piece)}</tspan>
                {!isTight && `+${turn.points}`}
              </text>
            )}
          </g>
        );
      })}
      {rolls.length > SHOWN && (
        <text class="caption" x={isTight ? 480 : 75} y={88}>
          {labels.value.window(first + 1, first + SHOWN, rolls.length)}
        </text>
      )}
    </g>
  );
}
