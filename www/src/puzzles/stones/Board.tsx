import type { Kind, Side, StonesScene } from "malpan";
import type { JSX } from "preact";
import { grouped } from "../../ui/language";
import { fitted } from "../../ui/svg";
import type { BoardProps } from "../types";
import { Cells } from "./Cells";
import { Heap } from "./Heap";
import { labels } from "./words";

function Seat({
  side,
  scene: { turn, wins, options },
  kind,
}: {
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
    <g class={isLit ? "seat lit" : "seat"} transform={`translate(${side === "SK" ? 130 : 870} 150)`}>
      <circle r={54} />
      <text class="initials">{side}</text>
      <text class="name" y={82}>
        {w.names[side]}
      </text>
      <text class="doing" y={116}>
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
  return (
    <svg class="stones" viewBox="0 0 1000 860" role="img" aria-label={w.board}>
      <rect class="table" width={1000} height={372} rx={24} />
      <Seat side="SK" {...{ scene, kind }} />
      <Seat side="CY" {...{ scene, kind }} />
      <g transform="translate(500 262)">
        <Heap pile={Number(pile)} total={Number(scene.total)} isGrowing={!scene.turn} />
      </g>
      <text class="count" x={500} y={326} font-size={fitted(figure, 940, 48)}>
        {figure}
      </text>
      <g transform={`translate(0 ${far && !isSecret ? 500 : 560})`}>
        <Cells
          strip={shown}
          focus={pile}
          options={isProof ? [] : options.map((option) => ({ ...option, wins: option.wins || isSecret }))}
          period={far || isSecret ? undefined : cycle?.period}
          window={isProof ? Math.max(...scene.moves) : undefined}
        />
      </g>
      {far && !isSecret && (
        <g transform="translate(0 672)">
          <text class="caption" x={500} y={-32}>
            {w.twin(far.twin)}
          </text>
          <Cells strip={far.strip} focus={String(far.twin)} period={far.period} />
        </g>
      )}
      <text class="caption" x={500} y={842}>
        {w.key}
      </text>
    </svg>
  );
}
