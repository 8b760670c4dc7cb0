import { expect, test } from "@playwright/test";
import { Check, mistakes, type Puzzle, solve } from "../pkg/malpan.js";
import { report, timed } from "./measure";

type Program = (input: string) => string;

const numbers = (input: string): number[] => input.trim().split(/\s+/).map(Number);

/** Prints what a catalogued mistake does. */
const like =
  (puzzle: Puzzle, id: string): Program =>
  (input) =>
    mistakes(puzzle, input).find((symptom) => symptom.id === id)?.prints[0] ?? solve(puzzle, input).answer;

/** Fits no story, so that every one has to be tried. */
const offByOne =
  (puzzle: Puzzle, isWrong: (all: number[]) => boolean): Program =>
  (input) =>
    String(Number(solve(puzzle, input).answer) + Number(isWrong(numbers(input))));

const red = [...Array.from({ length: 20 }, (_, at) => at + 1), 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32];
const points = [...Array.from({ length: 21 }, (_, at) => 2 * at), 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0];
const landing = (from: number, roll: number): number => {
  let at = { 5: 21, 10: 24, 15: 26 }[from] ?? red[from];
  for (let hop = 1; hop < roll; hop++) at = red[at];
  return at;
};

/** Yut with a table of landings in which a 4 from the inner 26 reaches the finish. */
function mistyped(finishedPasses: boolean): Program {
  const search = ([roll, ...later]: number[], pieces: number[]): number => {
    const worths = (roll ? pieces : []).map((from, piece) => {
      const to = from === 28 && roll === 4 ? 32 : landing(from, roll);
      const isIllegal = (from === 32 && !finishedPasses) || (to !== 32 && pieces.includes(to));
      return isIllegal || pieces.indexOf(from) < piece ? 0 : points[to] + search(later, pieces.with(piece, to));
    });
    return Math.max(0, ...worths);
  };
  return (input) => String(search(numbers(input), [0, 0, 0, 0]));
}

/** Yut in which the square that a piece came from is not marked as taken again. */
function forgetful(input: string): string {
  const [rolls, pieces, taken] = [numbers(input), [0, 0, 0, 0], new Uint8Array(33)];
  const search = (turn: number): number => {
    let best = turn === 10 ? 0 : -Infinity;
    for (let piece = 0; piece < 4 && turn < 10; piece++) {
      const [from, to] = [pieces[piece], landing(pieces[piece], rolls[turn])];
      if (from === 32 || (to !== 32 && taken[to])) continue;
      [taken[from], taken[to], pieces[piece]] = [0, 1, to];
      best = Math.max(best, points[to] + search(turn + 1));
      [taken[to], pieces[piece]] = [0, from];
    }
    return best;
  };
  return String(search(0));
}

const programs: [string, Puzzle, Program, string | undefined][] = [
  ["a landing", "yut", mistyped(false), "wrong-landing"],
  ["a landing and finished-passes", "yut", mistyped(true), "finished-passes"],
  ["a forgotten undo", "yut", forgetful, "not-undone"],
  ["no story", "yut", offByOne("yut", (rolls) => rolls[2] === 4), undefined],
  ["a memo", "mafia", like("mafia", "memo-alive-only"), "memo-alive-only"],
  ["no story, at N = 16 only", "mafia", offByOne("mafia", ([n]) => n === 16), undefined],
];

for (const [what, puzzle, program, mistake] of programs) {
  test(`diagnosing ${puzzle}: ${what}`, () => {
    const check = new Check(puzzle, 1);
    let [runs, ms] = [0, 0];
    for (let next = check.nextCase(); next; next = check.nextCase()) {
      const text = program(next.input);
      ms += timed(() => check.record({ kind: "printed", text }));
      runs++;
    }
    ms += timed(() => check.symptom());
    const { passed, failure } = check.report();
    expect([failure !== undefined, failure?.mistake]).toEqual([true, mistake]);
    report(`${puzzle}, ${what}: the engine`, ms, "ms", { max: 2000 });
    report(`${puzzle}, ${what}: after the first failure`, runs - passed - 1, "runs", { max: 100 });
  });
}
