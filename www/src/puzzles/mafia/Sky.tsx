import type { Phase } from "malpan";
import type { JSX } from "preact";
import { range } from "../../ui/svg";

/** A moon or a sun, 40 wide, about the origin. */
export function Sky({ phase }: { phase: Phase }): JSX.Element {
  if (phase === "over") return <path class="sky" d="M-14 20V-18H18L10-7L18 4H-9V20z" />;
  if (phase === "night") return <path class="sky" d="M4-19A19.5 19.5 0 1 0 19 7A16 16 0 0 1 4-19z" />;
  return (
    <g class="sky">
      <circle r={11} />
      {range(8).map((ray) => (
        <rect key={ray} x={-2} y={-21} width={4} height={7} rx={2} transform={`rotate(${ray * 45})`} />
      ))}
    </g>
  );
}
