import type { JSX } from "preact";
import { range } from "../../ui/svg";

const ROWS = 8;

/** Every place in a full heap, in the order in which it fills: each layer leans on the one before. */
const PLACES = range(ROWS).flatMap((layer) =>
  range(layer + 1).map((row) => ({ x: (layer - row / 2) * 46, y: -row * 31 })),
);

interface Props {
  pile: number;
  total: number;
  /** While the table is filled, the stones up to `total` are still to come. */
  isGrowing: boolean;
}

/** The pile as stones, standing on y = 0. Beyond a full heap, only the number grows. */
export function Heap({ pile, total, isGrowing }: Props): JSX.Element {
  const widest = Math.max(...PLACES.slice(0, Math.max(1, pile, total)).map((place) => place.x));
  return (
    <g transform={`translate(${-widest / 2} 0)`}>
      {PLACES.map(({ x, y }, stone) => (
        <g key={stone} class={stone < pile ? "stone" : stone < total && isGrowing ? "stone to-come" : "stone taken"}>
          <g transform={`translate(${x} ${y}) rotate(${((stone * 47) % 31) - 15})`}>
            <ellipse rx={22} ry={17} fill-opacity={0.62 + ((stone * 7) % 5) * 0.09} />
            <path d="M-12-5Q-8-11 1-11" />
          </g>
        </g>
      ))}
    </g>
  );
}
