import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { goTo, jump, LAST_STEP, togglePlay } from "../../src/explorer/moves";
import type { Count, Source, Step } from "../../src/explorer/source";
import { createExplorer } from "../../src/explorer/state";

/** An explorer over steps that come from no puzzle and no engine. */
function over(steps: number, status: Count["status"], seek?: Source<Step>["seek"]) {
  const count = signal<Count>({ steps, status, bests: [] });
  const read = async (step: number) => ({
    frame: { step, kind: "move" as const, stack: [], score: 0, best: 0, calls: 1 },
  });
  const source = signal<Source<Step>>({ count, read, seek, ticksPerStep: 1 });
  const step = signal(0);
  const explorer = createExplorer({
    source,
    cursor: { step, moveTo: (target) => (step.value = target), onMissing() {} },
    guide: signal({
      program: "test",
      code: [],
      choice: String,
      mark: String,
      result: String,
      canJump: true,
      hasCalls: true,
      covers: () => true,
    }),
  });
  return { explorer, source, count, step };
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
  expect(explorer.reachable.value).toBeUndefined();
  count.value = { ...count.value, steps: 51 };
  expect(explorer.reachable.value).toBe(50);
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
