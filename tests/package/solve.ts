import { deepStrictEqual, strictEqual, throws } from "node:assert";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Check, type Frame, type InputError, initSync, solve, Trace } from "malpan";

initSync({ module: readFileSync(createRequire(import.meta.url).resolve("malpan/malpan_bg.wasm")) });

const rolls: string = process.argv[2] ?? "";
const { answer, notices } = solve("yut", rolls);
deepStrictEqual(notices, []);

const trace = new Trace("yut", rolls, { techniques: ["symmetry"] });
while (!trace.measure(10));
const last: Frame = trace.frame(trace.steps - 1);
strictEqual(String(last.best), answer);
for (const step of [-1, 0.5, trace.steps, 2 ** 32]) throws(() => trace.frame(step), { code: "badArgument" });

const refusal: Partial<InputError> = { code: "outOfRange", line: 1, column: 3 };
throws(() => solve("yut", "1 6"), refusal);
throws(() => solve("yut", rolls, { pieces: 2.5 }), { code: "badArgument" });
// @ts-expect-error The types know the puzzles.
throws(() => solve("chess", rolls), { code: "badArgument" });

// @ts-expect-error The input is text.
for (const call of [() => solve("stones", 5), () => new Trace("stones", {}), () => trace.tree(0, 5)]) {
  throws(call, { code: "badArgument" });
}
// @ts-expect-error The types know the options.
deepStrictEqual(solve("yut", rolls, { peices: 2 }).notices, [{ code: "ignoredOption", field: "peices" }]);

// The last counter-example is run first, and is not counted as a case.
const check = new Check("stones", 1, "998");
deepStrictEqual(
  check.upcoming(2).map((next) => next.input),
  ["998\n", "5\n"],
);
check.record({ kind: "printed", text: "CY" });
deepStrictEqual([check.nextCase()?.input, check.report().passed], ["5\n", 0]);

console.log(answer);
