/**
 * A program written against the first release. It must keep compiling and keep getting the results in
 * released.json, which that release gave. Results may gain fields. Add to both files; change nothing.
 */

import { deepStrictEqual, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as malpan from "malpan";
import init, { Check, initSync, mistakes, Play, random, read, solve, Trace } from "malpan";

export type Released = [
  malpan.Analysis,
  malpan.Call,
  malpan.Case,
  malpan.Cause,
  malpan.Choice,
  malpan.Cycle,
  malpan.Death,
  malpan.Direction,
  malpan.Failure,
  malpan.Field,
  malpan.Frame,
  malpan.Goal,
  malpan.Hop,
  malpan.InitInput,
  malpan.InitOutput,
  malpan.Input,
  malpan.InputError,
  malpan.Kind,
  malpan.Mafia,
  malpan.MafiaScene,
  malpan.Mark,
  malpan.Node,
  malpan.Notice,
  malpan.Options,
  malpan.Outcome,
  malpan.Parting,
  malpan.Period,
  malpan.Phase,
  malpan.Place,
  malpan.Puzzle,
  malpan.Repeat,
  malpan.Report,
  malpan.Roll,
  malpan.Scene,
  malpan.Seat,
  malpan.Setup,
  malpan.Side,
  malpan.Slip,
  malpan.Solution,
  malpan.Spot,
  malpan.Square,
  malpan.Stage,
  malpan.Status,
  malpan.StonesScene,
  malpan.StonesSetup,
  malpan.StonesTurn,
  malpan.Strip,
  malpan.Symptom,
  malpan.SyncInitInput,
  malpan.Take,
  malpan.Turn,
  malpan.Verdict,
  malpan.Yut,
  malpan.YutScene,
];

initSync({ module: readFileSync(createRequire(import.meta.url).resolve("malpan/malpan_bg.wasm")) });
await init();

const games: [malpan.Puzzle, string, malpan.Options, number[]][] = [
  ["yut", "5 3 3 4 -> 99", { pieces: 2, techniques: ["symmetry", "memo", "bound"] }, [0, 1, 1, 1]],
  ["mafia", "4 500 500 500 500 1 4 3 -2 -2 1 4 3 3 -2 1 4 4 3 -2 1 1", { techniques: ["early-stop"] }, [0]],
  ["stones", "1000", { moves: [1, 3, 4], lastStoneLoses: true, playSecond: true }, [1]],
];

function thrown(call: () => unknown): unknown {
  try {
    return call();
  } catch (error) {
    return { ...(error as malpan.InputError), message: (error as Error).message };
  }
}

const results: Record<string, unknown> = {};
for (const [puzzle, text, options, moves] of games) {
  const trace = new Trace(puzzle, text, options);
  while (!trace.measure(10));
  const play = new Play(puzzle, text, options);
  const analysis: malpan.Analysis = play.analyse(moves, () => {});
  const choice: malpan.Choice | undefined = analysis.choices[0];
  const check = new Check(puzzle, 1);
  const first = check.nextCase();
  check.record({ kind: "notCompiled", text: "oops" });
  Object.assign(results, {
    [`${puzzle} solve`]: solve(puzzle, text, options, () => {}),
    [`${puzzle} read`]: read(puzzle, text, options),
    [`${puzzle} error`]: thrown(() => read(puzzle, "1 x")),
    [`${puzzle} random`]: random(puzzle, 7),
    [`${puzzle} counts`]: [trace.steps, trace.calls, trace.status, trace.bests],
    [`${puzzle} frame`]: trace.frame(5),
    [`${puzzle} seek`]: [
      trace.seek(1, "forward", "over"),
      trace.seek(5, "back", "out"),
      trace.seek(0, "forward", { kinds: ["done"] }),
    ],
    [`${puzzle} tree`]: trace.tree(1, []),
    [`${puzzle} bestLine`]: play.bestLine().map((frame) => [frame.kind, frame.score]),
    [`${puzzle} analyse`]: {
      ...analysis,
      frames: analysis.frames.length,
      choices: [choice?.value, choice?.preview.kind],
    },
    [`${puzzle} check`]: [first, check.nextCase(), check.report()],
  });
  for (const object of [trace, play, check]) object.free();

  for (const { id, input, expected, prints, breaks } of mistakes(puzzle, random(puzzle, 3))) {
    results[`${puzzle} ${id}`] = { input, expected, prints: prints[0], breaks };
  }
  for (const symptom of mistakes(puzzle)) {
    const parting: malpan.Parting | undefined = symptom.parting;
    results[`${puzzle} ${symptom.id} parting`] = parting?.mistaken.scene.puzzle;
  }
}

function holds(actual: unknown, pinned: unknown, path: string): void {
  if (typeof pinned !== "object" || pinned === null) {
    deepStrictEqual(actual ?? null, pinned, path);
    return;
  }
  ok(typeof actual === "object" && actual !== null, path);
  if (Array.isArray(pinned)) deepStrictEqual((actual as unknown[]).length, pinned.length, path);
  for (const [key, value] of Object.entries(pinned)) holds(Reflect.get(actual, key), value, `${path} / ${key}`);
}

holds(results, JSON.parse(readFileSync("released.json", "utf8")), "results");
