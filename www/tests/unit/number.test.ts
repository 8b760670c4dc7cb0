import { expect, test, vi } from "vitest";
import { readWhole } from "../../src/ui/number";

vi.hoisted(() => vi.stubGlobal("navigator", { languages: ["en"] }));

test.each([
  ["17", 17],
  [" +17 ", 17],
  ["−１７", -17],
  ["-0", 0],
  ["1,000", 1000],
  ["", "unfinished"],
  ["-", "unfinished"],
  ["3.5", "notWhole"],
  ["3.", "notWhole"],
  ["5o0", "notANumber"],
  ["1e3", "notANumber"],
  ["0x10", "notANumber"],
  ["3,5", "notANumber"],
  ["3 5", "notANumber"],
  ["1001", "outOfRange"],
  ["-1001", "outOfRange"],
])("%j reads as %j", (typed, expected) => {
  expect(readWhole(typed, -1000, 1000)).toBe(expected);
});
