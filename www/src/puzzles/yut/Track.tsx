import type { Spot } from "malpan";
import type { JSX } from "preact";
import { labels } from "./words";

export const RADIUS = 33;
const START_HALF = 62;
const FINISH_RADIUS = 46;

function Arrow({ from, to, colour, ends }: { from: Spot; to: Spot; colour: string; ends: number[] }): JSX.Element {
  const [start = RADIUS, end = RADIUS] = ends;
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - end - 3;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  // The blue arrows have two heads, so that they differ by more than colour.
  const heads = colour === "blue" ? [tip, tip - 11] : [tip];
  return (
    <g class={`arrow ${colour}`} transform={`translate(${from.x} ${from.y}) rotate(${angle})`}>
      <path class="shaft" d={`M${start} 0H${tip - 8}`} />
      <path d={heads.map((x) => `M${x} 0l-14-8v16z`).join("")} />
    </g>
  );
}

/** The printed board: squares and arrows. The first square is the start and the last the finish. */
export function Track({ board, isTight }: { board: Spot[]; isTight: boolean }): JSX.Element {
  const [start, finish] = [board[0], board.at(-1)];
  const reach = (spot: Spot): number => (spot === start ? START_HALF : spot === finish ? FINISH_RADIUS : RADIUS);
  const arrow = (from: Spot, index: number | undefined, colour: string): JSX.Element | false => {
    const to = board[index ?? -1];
    return !!to && to !== from && <Arrow from={from} to={to} colour={colour} ends={[reach(from), reach(to)]} />;
  };
  return (
    <g>
      {board.map((spot) => [arrow(spot, spot.red, "red"), arrow(spot, spot.blue, "blue")])}
      {board.map((spot, square) => (
        <g key={square} class="spot" transform={`translate(${spot.x} ${spot.y})`}>
          {spot === start ? (
            <rect x={-START_HALF} y={-START_HALF} width={2 * START_HALF} height={2 * START_HALF} rx={30} />
          ) : spot === finish && isTight ? (
            <rect x={-68} y={FINISH_RADIUS - 80} width={136} height={80} rx={40} />
          ) : (
            <circle r={reach(spot) + (isTight ? 3 : 0)} class={spot.blue === undefined ? undefined : "blue"} />
          )}
          {spot.points > 0 && <text>{spot.points}</text>}
          {spot === start && (
            <text class="place" y={-START_HALF - 20}>
              {labels.value.start}
            </text>
          )}
          {spot === finish && (
            <text class="place" y={isTight ? 6 : 0}>
              {labels.value.finish}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
