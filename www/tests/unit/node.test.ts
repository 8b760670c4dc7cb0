import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { afterAll, expect, test } from "vitest";
import { installNode } from "../../src/languages/javascript/node";
import { Process, type Thrown, wrapped } from "../../src/languages/javascript/process";

const INPUT = "2\n10 20\n";

/** In a bare realm, from its text, as QuickJS gets it: a use of anything outside its body would fail. */
async function onStandIn(source: string) {
  const host = new Process(INPUT);
  const realm = createContext();
  const nextEvent = runInContext(`(${installNode})`, realm)(host);
  try {
    runInContext(wrapped(source), realm, "main.js");
    do await new Promise((resolve) => setImmediate(resolve));
    while (!host.mustStop && nextEvent());
    return host.ending();
  } catch (error) {
    return host.ending(error as Thrown);
  }
}

const folder = mkdtempSync(join(tmpdir(), "malpan-"));
afterAll(() => rmSync(folder, { recursive: true }));

function onNode(source: string) {
  const file = join(folder, "main.cjs");
  writeFileSync(file, source);
  // An empty environment asks for no colours.
  return spawnSync(process.execPath, [file], { input: INPUT, encoding: "utf8", env: {} });
}

const READER = 'const rl = require("readline").createInterface({ input: process.stdin });';

test.each([
  'console.log(require("fs").readFileSync(0, "utf8").split("\\n").length)',
  'const bytes = require("node:fs").readFileSync(0); console.log(bytes[0], bytes.toString().trim())',
  'const b = Buffer.alloc(4); console.log(require("fs").readSync(0, b, 0, 4), b.toString())',
  'let all = ""; process.stdin.on("data", (c) => (all += c)).on("end", () => process.stdout.write(all))',
  `${READER} rl.on("line", (line) => console.log(line)).on("close", () => console.log("closed"))`,
  `${READER} rl.once("line", (line) => console.log(line))`,
  `${READER} (async () => { for await (const line of rl) console.log(line); })()`,
  'console.log("%d of %s", 1, "two", 3n, -0, [1, [2]]); console.error("unseen")',
  "setTimeout(() => console.log(3)); process.nextTick(() => console.log(2)); console.log(1)",
  'process.on("exit", () => console.log("last")); console.log("first"); process.exit(); console.log("never")',
  "const a = [new Set([1])], b = structuredClone(a); b[0].add(2); console.log(a[0].size, b[0].size)",
  "if (require.main === module) console.log(this === exports)",
])("prints what Node prints: %s", async (source) => {
  const { stdout, status } = onNode(source);
  expect([status, stdout === ""]).toEqual([0, false]);
  expect(await onStandIn(source)).toEqual({ outcome: { kind: "printed", text: stdout } });
});

test.each(["/dev/stdin", "./dev/stdin", "dev/stdin"])("%s is standard input, as on the judge", async (path) => {
  const { outcome } = await onStandIn(`process.stdout.write(require("fs").readFileSync("${path}"))`);
  expect(outcome).toEqual({ kind: "printed", text: INPUT });
});

test("a local file is named", async () => {
  const { outcome } = await onStandIn('require("fs").readFileSync("input.txt")');
  expect(outcome).toEqual({ kind: "missingFile", text: "input.txt" });
});

test("an exit code is a crash, even if the program catches the exit", async () => {
  const { outcome } = await onStandIn("try { process.exit(3); } catch {} console.log(1)");
  expect(outcome).toEqual({ kind: "crashed", text: "process.exit(3)" });
});

test("an error is the program's, with its line; a module that we lack is not", async () => {
  const thrown = await onStandIn("\nnull.x");
  expect(thrown).toEqual({ outcome: { kind: "crashed", text: expect.stringMatching(/^TypeError.*\n.*main\.js:2/) } });
  expect((await onStandIn('require("crypto")')).caveat).toBe("unsupported");
});
