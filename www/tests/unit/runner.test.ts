import { expose } from "comlink";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Output } from "../../src/languages/common/output";
import { warmWorker } from "../../src/languages/common/pool";
import { printingLines } from "../../src/languages/common/prints";
import { type CaseOptions, type CaseResult, missedFile } from "../../src/languages/common/protocol";
import { runnerInWorker } from "../../src/languages/common/runner";
import { python } from "../../src/languages/python";

const printed = (text: string): CaseResult => ({ outcome: { kind: "printed", text } });
const submission = { abort: new AbortController().signal, onDownload() {} };

/** A kind of worker that runs on this thread, and counts how many of it there have been. */
function workers(run: (input: string, options: CaseOptions, program: unknown) => CaseResult | Promise<CaseResult>) {
  const counts = { spawned: 0, killed: 0 };
  function Spawn() {
    counts.spawned++;
    const { port1, port2 } = new MessageChannel();
    let program: unknown;
    const load = (given: unknown): void => {
      program = given;
    };
    expose({ load, run: (input, options) => run(input, options, program) }, port2);
    return Object.assign(port1, { terminate: () => counts.killed++ });
  }
  return { Spawn, counts };
}

/** Time limits run out only when the test says so. */
let limits: AbortController[];
beforeEach(() => {
  limits = [];
  vi.spyOn(AbortSignal, "timeout").mockImplementation(() => limits[limits.push(new AbortController()) - 1].signal);
});
afterEach(() => vi.restoreAllMocks());

test("cases run side by side up to the width, and one that waits has no time limit yet", async () => {
  const finish: (() => void)[] = [];
  const { Spawn, counts } = workers((input) => new Promise((done) => finish.push(() => done(printed(input)))));
  const runner = await runnerInWorker(Spawn, "", submission, 2);
  expect(counts.spawned).toBe(1);
  const runs = ["a", "b", "c"].map((input) => runner.run(input, 1000));
  await vi.waitUntil(() => finish.length === 2, 20_000);
  expect([counts.spawned, limits.length]).toEqual([2, 2]);

  limits[0].abort();
  await vi.waitUntil(() => finish.length === 3, 20_000);
  for (const done of finish) done();
  const outcomes = (await Promise.all(runs)).map(({ outcome }) => outcome);
  expect(outcomes).toEqual([{ kind: "timedOut" }, printed("b").outcome, printed("c").outcome]);
  expect(counts).toEqual({ spawned: 3, killed: 1 });
});

test("a warmed worker serves one check after another; closing rejects what is unanswered", async () => {
  const { Spawn, counts } = workers((input, _, program) => (input ? printed(`${program}`) : new Promise(() => {})));
  warmWorker(Spawn, "");
  warmWorker(Spawn, "");
  for (const program of ["first", "second"]) {
    const runner = await runnerInWorker(Spawn, program, submission, 1);
    expect(await runner.run("1", 1000)).toEqual({ ...printed(program), ms: expect.any(Number) });
    runner.close();
  }
  expect(counts).toEqual({ spawned: 1, killed: 0 });

  const runner = await runnerInWorker(Spawn, "third", submission, 1);
  const runs = Promise.allSettled([runner.run("", 1000), runner.run("", 1000)]);
  runner.close();
  expect((await runs).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
});

test("a file is fed only after the program has failed for it, and every later result says so", async () => {
  const { Spawn } = workers((input, { fed }) => (fed.includes("in") ? printed(input) : missedFile("in", 3)));
  const runner = await runnerInWorker(Spawn, "", submission, 2);
  const remarks = [{ kind: "readsFile", name: "in", line: 3 }];
  const results = await Promise.all(["a", "b", "c"].map((input) => runner.run(input, 1000)));
  expect(results).toMatchObject(["a", "b", "c"].map((input) => ({ ...printed(input), remarks })));
});

test("a file that feeding does not mend is still missing", async () => {
  const runner = await runnerInWorker(workers(() => missedFile("folder", 1)).Spawn, "", submission, 1);
  expect(await runner.run("1", 1000)).toMatchObject(missedFile("folder", 1));
});

test("white space, however much, does not hide an answer", () => {
  const output = new Output();
  for (const piece of [" ".repeat(50_000), "SK", ...Array(50).fill("\n".repeat(1000))]) output.add(piece);
  expect([output.text.trim(), output.remarks]).toEqual(["SK", []]);
});

test("output is flooded past 64 MB", () => {
  const output = new Output();
  for (let megabytes = 0; megabytes < 64; megabytes++) output.add("x".repeat(1 << 20));
  expect([output.isFlooded, output.text.length]).toEqual([false, 4003]);
  output.add("x");
  expect(output.isFlooded).toBe(true);
});

test("the lines that may have printed leave out comments", () => {
  expect(printingLines(python, "print(1)\n# print(2)\nn = 3\n  sys.stdout.write('4')")).toEqual([1, 4]);
});
