import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { isMarked, stops, toggleMark } from "../../src/explorer/breakpoints";
import { goTo, jump, LAST_STEP, stepBy, togglePlay } from "../../src/explorer/moves";
import type { Count, Guide, Line, Source, Step } from "../../src/explorer/source";
import { spaced } from "../../src/explorer/spacing";
import { createExplorer } from "../../src/explorer/state";

/** An explorer over steps that come from no puzzle and no engine. */
function over(steps: number, status: Count["status"], seek?: Source<Step>["seek"]) {
  const count = signal<Count>({ steps, status, bests: [] });
  const read = async (step: number) => ({ frame: { step, stack: [] } });
  const source = signal<Source<Step>>({ count, read, seek, ticksPerStep: 1 });
  const step = signal(0);
  // Moving reads no more of a guide than this.
  const guide = signal({ program: "test", code: [], covers: () => true } as unknown as Guide<Step>);
  const explorer = createExplorer({
    source,
    cursor: { step, moveTo: (target) => (step.value = target), onMissing() {} },
    guide,
  });
  return { explorer, source, count, step, guide };
}

test("two explorers share nothing", () => {
  const [one, other] = [over(10, "complete"), over(3, "complete")];
  togglePlay(other.explorer, "forward");
  goTo(one.explorer, LAST_STEP);
  expect([one.step.value, one.explorer.playing.value]).toEqual([9, undefined]);
  expect([other.step.value, other.explorer.playing.value]).toEqual([0, "forward"]);
});

test("a step may be asked for before it is counted", () => {
  const { explorer, count } = over(10, "counting");
  goTo(explorer, 50);
  expect([explorer.reachable.value, explorer.isPending.value]).toEqual([undefined, true]);
  count.value = { ...count.value, steps: 51 };
  expect([explorer.reachable.value, explorer.isPending.value]).toEqual([50, false]);
});

test("stepping while a step is on its way goes from that step, and keeps waiting for the last", () => {
  const { explorer, step } = over(10, "counting");
  goTo(explorer, 50);
  stepBy(explorer, -1);
  expect(step.value).toBe(49);
  goTo(explorer, LAST_STEP);
  stepBy(explorer, -1);
  expect(step.value).toBe(LAST_STEP);
});

test("a breakpoint stops wherever its line runs, and belongs to one program", () => {
  const { explorer, guide } = over(10, "complete");
  const record: Line = { text: "best = total", kinds: ["best"] };
  const leave: Line = { text: "return", kinds: ["end"], alsoRunBy: ["best"] };
  guide.value = { ...guide.value, code: [record, leave] };
  toggleMark(explorer, leave);
  expect(stops(explorer)).toEqual(["end", "best"]);
  expect([isMarked(explorer, record), isMarked(explorer, leave)]).toEqual([false, true]);
  guide.value = { ...guide.value, program: "another" };
  expect(stops(explorer)).toEqual([]);
  guide.value = { ...guide.value, program: "test" };
  expect(isMarked(explorer, leave)).toBe(true);
});

test("of stars that would overlap, the best is shown", () => {
  const marks = [1, 2, 3, 50, 60, 65].map((step) => ({ step, score: step }));
  expect(spaced(marks, 10).map(({ step }) => step)).toEqual([3, 50, 65]);
});

test("a jump waits for a goal that is not counted yet", async () => {
  const seek = vi.fn().mockResolvedValueOnce(undefined).mockResolvedValueOnce(7);
  const { explorer, step } = over(10, "counting", seek);
  jump(explorer, "forward", "over");
  await vi.waitFor(() => expect(step.value).toBe(7));
  expect(explorer.missed.value).toBeUndefined();
});

test("a late answer from an earlier source moves nothing", async () => {
  const answer = Promise.resolve(7);
  const { explorer, source, step } = over(10, "complete", () => answer);
  jump(explorer, "forward", "over");
  source.value = { ...source.value };
  await answer;
  expect(step.value).toBe(0);
});
