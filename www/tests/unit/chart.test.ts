import { expect, test, vi } from "vitest";
import type { Count } from "../../src/engine/api";
import { chartRow } from "../../src/search/chart";

// The page picks its language as it loads.
vi.hoisted(() => vi.stubGlobal("navigator", { languages: ["en"] }));

const count = (calls: number, status: Count["status"]): Count => ({ calls, status, steps: 3 * calls, bests: [] });

test("the pruning chart compares only finished searches", () => {
  const all = [
    count(9000, "counting"),
    count(8000, "stepLimit"),
    count(7000, "memoLimit"),
    count(2000, "complete"),
    count(500, "complete"),
  ];
  expect(all.map((row) => chartRow(row, all))).toEqual([
    { text: "counting…", share: 0 },
    { text: "too many to count", share: 0 },
    { text: "unknown: memo full", share: 0 },
    { text: "2,000", share: 1 },
    { text: "500", share: 0.25 },
  ]);
});
