/** Names for squares that tell twins apart: six numbers are on the board twice. */

import type { Spot, Square } from "malpan";

export interface Names {
  one(square: Square): string;
  /** In the order of their numbers. */
  all(squares: Square[]): string;
  /** Only the numbers. */
  numbers(squares: Square[]): string;
  isFinish(square: Square): boolean;
}

export interface Naming {
  start: string;
  finish: string;
  numbered(points: number, side: "inner" | "outer" | undefined): string;
  list(names: string[]): string;
}

export function names(board: Spot[], naming: Naming): Names {
  const points = (square: Square): number => board[square]?.points ?? 0;
  const ring = new Set([0]);
  // A set's loop also visits what it adds, so this follows the red arrows to the finish.
  for (const square of ring) ring.add(board[square]?.red ?? 0);
  const isFinish = (square: Square): boolean => square === board.length - 1;
  const sorted = (squares: Square[]): Square[] => squares.toSorted((a, b) => points(a) - points(b));
  const one = (square: Square): string => {
    if (points(square) === 0) return isFinish(square) ? naming.finish : naming.start;
    const hasTwin = board.some((spot, other) => other !== square && spot.points === points(square));
    const side = ring.has(square) ? "outer" : "inner";
    return naming.numbered(points(square), hasTwin ? side : undefined);
  };
  return {
    one,
    all: (squares) => naming.list(sorted(squares).map(one)),
    numbers: (squares) => naming.list(sorted(squares).map((square) => String(points(square)))),
    isFinish,
  };
}

export const inEnglish: Naming = {
  start: "the start",
  finish: "the finish",
  numbered: (points, side) => (side ? `the ${side} ${points}` : String(points)),
  list: (all) => new Intl.ListFormat("en-GB").format(all),
};

/** Every name ends in 칸, so one particle fits whatever the number. */
export const inKorean: Naming = {
  start: "시작 칸",
  finish: "도착 칸",
  numbered: (points, side) => `${side ? { inner: "안쪽 ", outer: "바깥쪽 " }[side] : ""}${points}점 칸`,
  list: (all) => all.join(", "),
};
