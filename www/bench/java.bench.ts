import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { tour } from "../tests/java/tour";
import { link } from "../tests/page";
import { check, verdict } from "../tests/programs";
import { largestSearch, medianOf, percentile, report, several, timed } from "./measure";
import { watchCompiler } from "./watch-compiler";

declare const compileTimes: number[];

const path = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const [MAFIA, YUT, CLASSES] = [
  path("Mafia.java"),
  path("../src/puzzles/yut/model/Main.java"),
  path("../../target/java"),
];
const yut = readFileSync(YUT, "utf8");

test.beforeAll(() => void execFileSync("javac", ["-d", CLASSES, MAFIA, YUT]));

test("the plain mafia search in Java", async ({ page, baseURL }) => {
  // The program times its own search, so neither side pays for starting.
  function searchMs(line: string): number {
    const [, calls, ms] = line.split(" ").map(Number);
    expect(calls).toBe(7_746_016);
    return ms;
  }
  const real = medianOf(3, () =>
    searchMs(String(execFileSync("java", ["-cp", CLASSES, "Mafia"], { input: largestSearch }))),
  );
  await page.goto("");
  const script = await tour(
    baseURL,
    several(3, () => readFileSync(MAFIA, "utf8")),
    largestSearch,
  );
  const times = JSON.parse(await page.evaluate(script)).map(({ lines }) => searchMs(lines[0]));
  const ours = percentile(times, 0.5);
  report(`Java, mafia, ${ours} ms against the JVM's ${real} ms`, ours / real, "times", { max: 2.5 });
});

test("checking a right yut program in Java", async ({ page }) => {
  const command = ["check", "yut", "--json", "--", "java", "-cp", CLASSES, "Main"];
  const real = timed(() => execFileSync(path("../../target/release/malpan"), command)) / 1000;
  const start = performance.now();
  expect(await check(page, "yut", yut)).toBe("passed");
  const ours = (performance.now() - start) / 1000;
  const what = `Check, Java yut, ${ours.toFixed(0)} s from a cold page against ${real.toFixed(0)} s with the JVM`;
  report(what, ours / real, "times", { max: 2 });
});

test("compiling Java again after an edit", async ({ page }) => {
  await page.addInitScript(watchCompiler);
  // A stored draft, since pasting would warm the compiler. It fails at once, so that only compiling takes time.
  const source = yut.replace("best(0)", "best(0) + 1 / rolls[10]");
  const draft = JSON.stringify({ language: "java", source });
  await page.addInitScript((draft) => localStorage.setItem("malpan.draft.v1.yut", draft), draft);
  await page.goto(link("yut", { tab: "check" }));
  await page.getByTestId("check").click();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "crash", { timeout: 120_000 });
  await expect(page.getByTestId("check")).toHaveText("Check", { timeout: 120_000 });
  expect(await check(page, "yut", source.replace("+ 1 /", "+ 2 /"))).toBe("crash");
  const [first, second] = (await page.evaluate(() => compileTimes)).map(Math.round);
  report(`Java, a second compile in ${second} ms after a first in ${first} ms`, second / first, "of it", { max: 0.2 });
});
