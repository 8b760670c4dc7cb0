import type { Spot, Square } from "malpan";
import type { JSX } from "preact";
import { labels } from "./words";

const Frame = ({ half }: { half: number }): JSX.Element => (
  <rect x={-half} y={-half} width={2 * half} height={2 * half} rx={4} />
);

/** Frames the squares at fault. Nothing else on the board has sharp corners, so they stand out without their colour. */
export function Marks({ board, squares }: { board: Spot[]; squares: Square[] }): JSX.Element {
  return (
    <g class="fault">
      {squares.map((square) => (
        <g key={square} data-marked={square} transform={`translate(${board[square]?.x} ${board[square]?.y})`}>
          <Frame half={square === 0 ? 72 : 46} />
        </g>
      ))}
      <g transform="translate(-450 330)">
        <Frame half={15} />
        <text class="caption" x={28}>
          {labels.value.marked}
        </text>
      </g>
    </g>
  );
}
