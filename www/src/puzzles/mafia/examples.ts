import type { Mafia } from "malpan";
import { range } from "../../ui/svg";
import { sample } from "../examples";
import type { Example } from "../types";

export function toText({ guilt, effects, eunjin }: Mafia): string {
  return [guilt.length, guilt.join(" "), ...effects.map((row) => row.join(" ")), eunjin].join("\n");
}

/** A fixed scatter of numbers from 0 up to `limit`. */
const scatter = (i: number, j: number, limit: number): number => ((i * 37 + j * 91 + 11) ** 2 % 1009) % limit;

function game(
  n: number,
  eunjin: number,
  guilt: (j: number) => number,
  effect: (i: number, j: number) => number,
): string {
  const players = range(n);
  return toText({ guilt: players.map(guilt), effects: players.map((i) => players.map((j) => effect(i, j))), eunjin });
}

const anyEffect = (i: number, j: number): number => scatter(i, j, 52) - 26 || 26;

export const examples: [Example, ...Example[]] = [
  {
    name: { en: "8 players, close", ko: "접전: 8명" },
    input: game(8, 2, (j) => 480 + scatter(j, 9, 45), anyEffect),
  },
  {
    ...sample(1, "4\n500 500 500 500\n1 4 3 -2\n-2 1 4 3\n3 -2 1 4\n4 3 -2 1\n1"),
    name: { en: "Sample 1 (tiny)", ko: "예제 1 (맛보기)" },
    isTiny: true,
  },
  sample(2, "5\n500 500 500 500 501\n1 4 3 -2 5\n-2 1 4 3 5\n3 -2 1 4 5\n4 3 -2 1 5\n5 4 3 -2 1\n1"),
  sample(
    3,
    "6\n500 500 500 500 500 500\n-3 -3 -3 -3 -3 -3\n2 2 2 2 2 2\n-4 -4 -4 -4 -4 -4\n6 6 6 6 6 6\n7 7 7 7 7 7\n-8 -8 -8 -8 -8 -8\n0",
  ),
  sample(4, "4\n501 499 499 499\n1 2 3 4\n-26 -6 1 -7\n5 19 1 19\n-1 -20 -19 -13\n0"),
  sample(5, "1\n800\n5\n0"),
  {
    name: { en: "16 players, the largest search", ko: "가장 큰 탐색: 16명" },
    input: game(16, 5, (j) => (j === 5 ? 300 : 750 + scatter(j, 3, 50)), anyEffect),
  },
  {
    name: { en: "16 players, doomed", ko: "결국 들키는 게임: 16명" },
    input: game(
      16,
      5,
      (j) => (j === 5 ? 300 : 605 + scatter(j, 3, 21)),
      (i, j) => (j === 5 ? 26 : -20 - scatter(i, j, 7)),
    ),
  },
];
