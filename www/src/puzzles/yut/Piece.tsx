import type { Hop, Spot, Square } from "malpan";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pace, prefersStillness } from "../../ui/motion";
import { pressed } from "../../ui/press";
import { type Point, placed } from "../../ui/svg";
import { letter } from "./words";

/** On the start and by the finish, each piece has a place of its own. */
export function standing(board: Spot[], square: Square, piece: number): Point & { scale: number } {
  const { x = 0, y = 0 } = board[square] ?? {};
  if (square === 0) return { x: x + (piece % 2 ? 28 : -28), y: y + (piece < 2 ? -28 : 28), scale: 0.76 };
  if (square === board.length - 1) return { x: x + 94 + 52 * piece, y, scale: 0.7 };
  return { x, y, scale: 1 };
}

/** The squares from `from` to `to`, if one of `hops` joins them in either direction. */
function routeBetween(from: Square, to: Square, hops: (Hop | undefined)[]): Square[] {
  const routes = hops.flatMap((hop) => (hop ? [[hop.from, ...hop.route]] : []));
  const both = routes.flatMap((route) => [route, route.toReversed()]);
  return both.find((route) => route[0] === from && route.at(-1) === to) ?? [from, to];
}

interface Props {
  board: Spot[];
  piece: number;
  square: Square;
  hop: Hop | undefined;
  look: string;
  /** Whether an earlier piece has the same square, which mistaken rules allow anywhere. */
  isOnTop: boolean;
  /** The smallest that can be read. */
  font: number;
  onChoose?: () => void;
}

/** It animates by comparing where it stands with where it stood. */
export function Piece({ board, piece, square, hop, look, isOnTop, font, onChoose }: Props): JSX.Element {
  const element = useRef<SVGGElement>(null);
  const before = useRef({ square, hop });
  const transform = (square: Square): string => {
    const place = standing(board, square, piece);
    const shift = isOnTop && place.scale === 1 ? 54 : 0;
    return placed({ x: place.x - shift, y: place.y - shift / 2 }, place.scale);
  };

  useLayoutEffect(() => {
    const was = before.current;
    before.current = { square, hop };
    if (was.square === square) return;
    for (const running of element.current?.getAnimations() ?? []) running.cancel();
    if (pace.peek() === 0 || prefersStillness()) return;
    const route = routeBetween(was.square, square, [hop, was.hop]);
    const keyframes = route.map((stop) => ({ transform: transform(stop), easing: "ease-in-out" }));
    const duration = pace.peek() * Math.min(1, 0.3 + 0.16 * route.length);
    element.current?.animate(keyframes, duration);
    const hops = route.length - 1;
    const lift = { transform: ["none", "translateY(-16px) scale(1.12)", "none"] };
    element.current?.firstElementChild?.animate(lift, { duration: duration / hops, iterations: hops });
  });

  const points = board[square]?.points ?? 0;
  const badge = Math.max(1, font / 20);
  return (
    <g
      ref={element}
      class={`piece ${look}`}
      style={{ transform: transform(square) }}
      {...(onChoose && pressed(onChoose))}
    >
      <g>
        <circle class="side-wall" cy={5} r={34} />
        <circle class="top" r={34} />
        <circle class="rim" r={27} />
        <text font-size={Math.max(33, font / standing(board, square, piece).scale)}>{letter(piece)}</text>
      </g>
      {points > 0 && !isOnTop && (
        <g class="under" transform={`translate(${12 + 18 * badge} 30) scale(${badge})`}>
          <circle r={badge > 1 ? 16 : 18} />
          <text>{points}</text>
        </g>
      )}
    </g>
  );
}
