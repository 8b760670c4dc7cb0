import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { check, program } from "../tests/programs";
import { report, timed } from "./measure";

for (const [puzzle, file] of [
  ["yut", "yut.cpp"],
  ["mafia", "mafia.c"],
  ["stones", "stones.cpp"],
] as const) {
  test(`a right plain solution of ${puzzle}`, async ({ page }) => {
    // <cstdio> has the page compile the C program as C++ too.
    const source = `#include <cstdio>\n${program(file)}`;
    const start = performance.now();
    expect(await check(page, puzzle, source)).toBe("passed");
    report(`Check, ${puzzle}, from a cold page`, (performance.now() - start) / 1000, "s", { max: 60 });
  });
}

test("a right plain Python solution of yut, on two cores and on one", async ({ context }) => {
  test.setTimeout(1_200_000);
  const source = readFileSync(new URL("../src/puzzles/yut/model/main.py", import.meta.url), "utf8");
  async function secondsOn(cores: number): Promise<number> {
    const page = await context.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    // Neither side pays for the download.
    expect(await check(page, "stones", "print(")).toBe("compile-error");
    const start = performance.now();
    expect(await check(page, "yut", source, 600_000)).toBe("passed");
    const seconds = (performance.now() - start) / 1000;
    await page.close();
    return seconds;
  }
  const [one, two] = [await secondsOn(1), await secondsOn(2)];
  report(`Check, Python yut, ${one.toFixed(0)} s on one core and ${two.toFixed(0)} s on two`, one / two, "times", {
    min: 1.7,
  });
});

test("the same on the command line", () => {
  test.skip(process.platform !== "linux", "It needs taskset.");
  const path = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  const command = [path("../../target/release/malpan"), "check", "yut", "--json", "--cases", "100", "--", "python3"];
  const secondsOn = (cores: string): number =>
    timed(() => execFileSync("taskset", ["-c", cores, ...command, path("../src/puzzles/yut/model/main.py")])) / 1000;
  const [one, two] = [secondsOn("0"), secondsOn("0,1")];
  report(`malpan check, ${one.toFixed(0)} s on one core and ${two.toFixed(0)} s on two`, one / two, "times", {
    min: 1.7,
  });
});
