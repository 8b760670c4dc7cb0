import type { JSX } from "preact";

/** Each face's pips, as cells of a 3 × 3 grid read by rows. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8]];

/** 56 wide, about the origin. */
export function Die({ roll }: { roll: number }): JSX.Element {
  return (
    <g class="die">
      <rect x={-28} y={-28} width={56} height={56} rx={12} />
      {PIPS[roll]?.map((cell) => (
        <circle key={cell} cx={((cell % 3) - 1) * 14} cy={(Math.floor(cell / 3) - 1) * 14} r={roll === 1 ? 8 : 5.5} />
      ))}
    </g>
  );
}
