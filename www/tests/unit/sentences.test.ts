/** Types hold each puzzle to the kinds of step that it says it has. This holds the engine to them too. */

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { type Frame, initSync, mistakes, Play, type Puzzle, Trace } from "../../pkg/malpan.js";
import { register } from "../../src/app/register";
import { enrol, puzzles } from "../../src/puzzles";
import { language } from "../../src/ui/language";

// The page picks its language as it loads.
vi.hoisted(() => vi.stubGlobal("navigator", { languages: ["en"] }));
enrol(register);
initSync({ module: readFileSync(new URL("../../pkg/malpan_bg.wasm", import.meta.url)) });

/** The start and the end of a search with each technique, a game, and where the mistakes part from the rules. */
function* framesOf(puzzle: Puzzle, text: string): Generator<Frame> {
  for (const techniques of [[], ...puzzles[puzzle].techniques.map((technique) => [technique])]) {
    const trace = new Trace(puzzle, text, { techniques });
    while (!trace.measure(0));
    for (let step = 0; step < Math.min(trace.steps, 400); step++) yield trace.frame(step);
    yield trace.frame(trace.steps - 1);
    trace.free();
  }
  const play = new Play(puzzle, text, {});
  yield* play.bestLine();
  const opening = play.analyse([]).finish.slice(0, 1);
  for (const moves of [[], opening]) yield* play.analyse(moves).choices.map((choice) => choice.preview);
  play.free();
  for (const { parting } of mistakes(puzzle)) if (parting) yield parting.truth;
}

test.each<[Puzzle, string[], string]>([
  ["yut", ["5 5 5 5 5 5 5 1", "1 2 3 4 1 2 3 4 1 2"], "best blocked bound done end gone memo move start symmetry undo"],
  [
    "mafia",
    [puzzles.mafia.examples[0].input],
    "best blocked bound done earlyStop end forced gone memo move start undo undoForced",
  ],
  ["stones", ["1000", "2"], "blocked done end forced jump lose move period start win"],
])("every kind of step in %s has a sentence in both languages", (puzzle, inputs, kinds) => {
  const frames = new Map(inputs.flatMap((text) => [...framesOf(puzzle, text)]).map((frame) => [frame.kind, frame]));
  expect([...frames.keys()].sort().join(" ")).toBe(kinds);
  for (const frame of frames.values()) {
    language.value = "en";
    expect(puzzles[puzzle].words.value.sentence(frame)).toMatch(/^[^가-힣]+[.!]$/);
    language.value = "ko";
    expect(puzzles[puzzle].words.value.sentence(frame)).toMatch(/[가-힣].*[.!]$/);
  }
});
