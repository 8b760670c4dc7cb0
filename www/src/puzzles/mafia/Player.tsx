import type { Seat } from "malpan";
import type { JSX } from "preact";
import { signed } from "../../ui/language";
import { clamp, fitted, placed } from "../../ui/svg";
import { FONT } from "./geometry";
import { Sky } from "./Sky";
import { labels } from "./words";

interface Props {
  seat: Seat;
  number: number;
  width: number;
  /** Where the bar stands, and the lower edge of the town. */
  floor: number;
  town: number;
  /** The height of the bar. */
  height: number;
  isEunjin: boolean;
  isSuspect: boolean;
  isSubject: boolean;
  /** In the Play tab, what killing them is worth. */
  value?: { text: string; isTop: boolean };
}

/** A column about x = 0: guilt above, the player below. */
export function Player({
  seat,
  number,
  width,
  floor,
  town,
  height,
  isEunjin,
  isSuspect,
  isSubject,
  value,
}: Props): JSX.Element {
  const { guilt, change, death } = seat;
  const bar = clamp(42, width * 0.66, 64);
  const below = town - floor;
  const radius = Math.min(29, width * 0.44, below * 0.2);
  const classes = ["player", isEunjin && "eunjin", isSuspect && "suspect", isSubject && "subject", death && "dead"];
  return (
    <g class={classes.filter(Boolean).join(" ")}>
      <rect class="column" x={-width / 2} y={town / 6} width={width} height={(town * 5) / 6 - 4} rx={12} />
      <rect
        class="bar"
        x={-bar / 2}
        y={-1}
        width={bar}
        height={1}
        style={{ transform: `translateY(${floor}px) scaleY(${height})` }}
      />
      <g class="figures" style={{ transform: placed({ x: 0, y: floor - height }) }}>
        <text class="guilt" y={-17} font-size={Math.max(FONT, fitted(String(guilt), width - 2, below * 0.18))}>
          {guilt}
        </text>
        {change !== 0 && (
          <text class="change" y={15} font-size={FONT}>
            {signed(change)}
          </text>
        )}
        {isSuspect && <path class="pointer" d="M-11-52H11L0-35z" />}
      </g>
      <g transform={`translate(0 ${floor + below * 0.42})`}>
        {isEunjin && (
          <path class="hat" transform={`scale(${radius / 29})`} d="M-33-20H33V-26H19L15-44H-15L-19-26H-33z" />
        )}
        <circle class="face" r={radius} />
        <text class="number" font-size={Math.max(FONT, radius * 1.05)}>
          {number}
        </text>
        {death && <path class="strike" d={`M${-radius * 0.8} ${radius * 0.8}L${radius * 0.8} ${-radius * 0.8}`} />}
      </g>
      <g transform={`translate(0 ${floor + below * 0.8})`}>
        {death && (
          <g class="fate">
            <title>{labels.value[death.phase === "night" ? "night" : "day"](death.round)}</title>
            <g transform="translate(-9 0) scale(0.5)">
              <Sky phase={death.phase} />
            </g>
            <text x={death.round > 9 ? 13 : 11}>{death.round}</text>
          </g>
        )}
        {!death && isEunjin && width > 54 && <text class="name">{labels.value.eunjin}</text>}
        {value && (
          <g class={value.isTop ? "value top" : "value"}>
            <rect x={-Math.min(24, width / 2 - 2)} y={-16} width={Math.min(48, width - 4)} height={32} rx={10} />
            <text>{value.text}</text>
          </g>
        )}
      </g>
    </g>
  );
}
