import type { MafiaScene } from "malpan";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { pressed } from "../../ui/press";
import type { BoardProps } from "../types";
import { GAP, useGeometry } from "./geometry";
import { HeatMap } from "./HeatMap";
import { Player } from "./Player";
import { Sky } from "./Sky";
import { labels } from "./words";

const SHORTEST = 30;
/** On a narrower board, the key would run into the heading. */
const KEY_NEEDS = 615;

/** Guilt as a bar's height. Only the differences decide anything, so the scale spans just those. */
function barScale({ players, effects }: MafiaScene, tallest: number): (guilt: number) => number {
  const scores = players.map((player) => player.guilt);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const span = Math.max(high - low, 3 * Math.max(1, ...effects.flat().map(Math.abs)));
  return (guilt) => SHORTEST + (tallest - SHORTEST) * (0.5 + (guilt - (low + high) / 2) / span);
}

export function Board({ frame: { scene, kind, score }, offer }: BoardProps<"mafia">): JSX.Element {
  const [pointedAt, pointAt] = useState<number>();
  const isFinger = useRef(false);
  const w = labels.value;
  const { players, eunjin, subject, suspect } = scene;
  const geometry = useGeometry(scene, offer !== undefined);
  const { room, town, floor } = geometry;
  const { width, centre, left } = geometry.columns;
  const inView = Math.min(geometry.width, room.width);
  const isTight = inView < 900 || town < 400;
  const height = barScale(scene, floor - (isTight ? 100 : 142));
  const isChoosing = offer !== undefined && offer.choices.length > 0;
  const phase = isChoosing ? "night" : scene.phase;
  const hasHappened = !isChoosing && (kind === "move" || kind === "forced");
  const round = players.filter((player) => player.death?.phase === phase).length + (hasHappened ? 0 : 1);
  const top = Math.max(...(offer?.choices ?? []).map((choice) => choice.value ?? 0));
  const lit = isChoosing ? (offer.proposed ?? pointedAt) : phase === "night" ? subject : undefined;
  const pick = (player: number): void =>
    isFinger.current && offer?.proposed !== player ? offer?.propose(player) : offer?.choose(player);

  return (
    <svg
      class={`mafia ${phase}${isTight ? " tight" : ""}`}
      {...room.sized(geometry.width, geometry.height)}
      role="img"
      aria-label={w.board}
    >
      <rect class="backdrop" width={geometry.width} height={town} rx={24} />
      <g class="pinned" transform={isTight ? "translate(28 28)" : "translate(52 46)"}>
        <g transform={isTight ? "scale(0.7)" : undefined}>
          <Sky phase={phase} />
        </g>
        <text class="time" x={isTight ? 22 : 36}>
          {phase === "over" ? w.over : w[phase](round)}
        </text>
        <text class="so-far" x={inView - (isTight ? 42 : 84)}>
          {w.nights(score)}
        </text>
        {suspect !== undefined && inView > KEY_NEEDS && (
          <g transform={`translate(${inView / 2 - (isTight ? 150 : 200)} 0)`}>
            <path class="pointer" d="M-9-7H9L0 8z" />
            <text class="key" x={18}>
              {w.suspect}
            </text>
            <path class="level" d={isTight ? "M150 0h26" : "M200 0h38"} />
            <text class="key" x={isTight ? 182 : 248}>
              {w.level}
            </text>
          </g>
        )}
      </g>
      <path
        class="level"
        d={`M${left} 0h${width * players.length}`}
        style={{ transform: `translateY(${floor - height(players[eunjin]?.guilt ?? 0)}px)` }}
      />
      {players.map((seat, number) => {
        const value = offer?.showValues ? offer.choices[number]?.value : undefined;
        return (
          <g
            key={number}
            class={isChoosing ? "offered" : undefined}
            transform={`translate(${centre(number)} 0)`}
            {...pressed(() => pick(number))}
            onPointerDown={(event) => (isFinger.current = event.pointerType !== "mouse")}
            onPointerEnter={() => isChoosing && pointAt(number)}
            onPointerLeave={() => pointAt(undefined)}
          >
            <Player
              {...{ seat, number, width, floor, town }}
              height={height(seat.guilt)}
              isEunjin={number === eunjin}
              isSuspect={number === suspect}
              isSubject={number === (offer?.proposed ?? subject)}
              value={value === undefined ? undefined : { text: String(value), isTop: value === top }}
            />
          </g>
        );
      })}
      <text class="caption pinned" x={inView / 2} y={town + 20}>
        {w.matrix}
      </text>
      <HeatMap effects={scene.effects} lit={lit} columns={geometry.columns} top={town + GAP} height={geometry.row} />
    </svg>
  );
}
