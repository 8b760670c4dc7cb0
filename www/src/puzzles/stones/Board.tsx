import type { Kind, Side, StonesScene } from "malpan";
import type { JSX } from "preact";
import { grouped } from "../../ui/language";
import { useRoom } from "../../ui/room";
import { clamp, fitted } from "../../ui/svg";
import type { BoardProps } from "../types";
import { Cells, FONT, leastWidth } from "./Cells";
import { Heap } from "./Heap";
import { labels } from "./words";

const LOWEST = 500;

function Seat({
  side,
  scene: { turn, wins, options },
  kind,
  x,
  y,
  radius,
}: {
  x: number;
  y: number;
  radius: number;
  side: Side;
  scene: StonesScene;
  kind: Kind;
}): JSX.Element {
  const w = labels.value;
  const isNext = side === (turn?.next ?? "SK");
  const isOver = kind === "end" || kind === "done";
  const hasTaken = (kind === "move" || kind === "forced") && !isNext;
  const isLit = isOver ? isNext === wins : isNext && turn !== undefined && options.length > 0;
  return (
    <g class={isLit ? "seat lit" : "seat"} transform={`translate(${x} ${y})`}>
      <circle r={radius} />
      <text class="initials" font-size={radius * 0.7}>
        {side}
      </text>
      <text class="name" y={radius * 1.35 + 9}>
        {w.names[side]}
      </text>
      <text class="doing" y={radius * 1.6 + 29}>
        {hasTaken ? w.took(turn?.taken ?? "") : isLit && (isOver ? w.won : w.toMove)}
      </text>
    </g>
  );
}

export function Board({ frame: { scene, kind }, offer }: BoardProps<"stones">): JSX.Element {
  const { pile, strip, cycle, options } = scene;
  const w = labels.value;
  const isProof = kind === "period";
  // Far from the start of the table, a second strip shows the cell that the pile is a copy of.
  const far = cycle && !isProof && BigInt(strip.first) > cycle.twin ? cycle : undefined;
  const figure =
    scene.turn || pile === scene.total ? grouped(pile) : `n = ${grouped(pile)}  (N = ${grouped(scene.total)})`;
  // In the Play tab, the table would give the hidden values away.
  const shown = offer?.showValues === false ? { ...strip, cells: strip.cells.map(() => undefined) } : strip;
  const isSecret = shown !== strip;
  const hasTwin = far && !isSecret;

  const room = useRoom({ width: 1000, height: 860 }, FONT, (room) => {
    const cell = Number(BigInt(pile) - BigInt(strip.first)) + 0.5;
    return (cell / strip.cells.length) * Math.max(room.width, leastWidth(strip));
  });
  const inView = Math.min(room.width, 1000);
  const width = Math.max(inView, leastWidth(strip));
  const height = clamp(LOWEST, room.height, 860);
  /** A length on the lowest board, on the tallest, or in between. */
  const fit = (low: number, tall: number): number => low + ((tall - low) * (height - LOWEST)) / (860 - LOWEST);
  const seat = { scene, kind, y: fit(48, 150), radius: fit(32, 54) };
  const cells = { span: width, height: fit(38, 60), rise: fit(52, 84) };
  return (
    <svg
      class={inView < 900 || height < 760 ? "stones tight" : "stones"}
      {...room.sized(width, height)}
      role="img"
      aria-label={w.board}
    >
      <g class="pinned">
        <rect class="table" width={inView} height={fit(176, 372)} rx={24} />
        <Seat side="SK" x={inView * 0.14} {...seat} />
        <Seat side="CY" x={inView * 0.86} {...seat} />
        <g transform={`translate(${inView / 2} ${fit(124, 262)}) scale(${Math.min(fit(0.48, 1), inView / 760)})`}>
          <Heap pile={Number(pile)} total={Number(scene.total)} isGrowing={!scene.turn} />
        </g>
        <text
          class="count"
          x={inView / 2}
          y={fit(156, 326)}
          font-size={Math.max(FONT, fitted(figure, inView - 60, fit(28, 48)))}
        >
          {figure}
        </text>
        {hasTwin && (
          <text class="caption" x={inView / 2} y={fit(344, 640)}>
            {w.twin(far.twin)}
          </text>
        )}
        <text class="caption" x={inView / 2} y={height - fit(13, 18)}>
          {w.key}
        </text>
      </g>
      <g transform={`translate(0 ${hasTwin ? fit(256, 500) : fit(310, 560)})`}>
        <Cells
          {...cells}
          strip={shown}
          focus={pile}
          options={isProof ? [] : options.map((option) => ({ ...option, wins: option.wins || isSecret }))}
          period={far || isSecret ? undefined : cycle?.period}
          window={isProof ? Math.max(...scene.moves) : undefined}
        />
      </g>
      {hasTwin && (
        <g transform={`translate(0 ${fit(364, 672)})`}>
          <Cells {...cells} strip={far.strip} focus={String(far.twin)} period={far.period} />
        </g>
      )}
    </svg>
  );
}
