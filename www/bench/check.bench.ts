import { expect, test } from "@playwright/test";
import { check, program } from "../tests/programs";
import { report } from "./measure";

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
