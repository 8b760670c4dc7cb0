/** The work that keeps the Search tab up to date: counting, fetching frames, and playing. */

import type { Count, Game } from "../engine/api";
import { explorer } from "../engine/thread";
import { useSolver, useWork, type Wait } from "../engine/work";
import { validGame } from "../state/reading";
import { change, reportDamage } from "../state/view";
import { NORMAL_PACE, pace, pause } from "../ui/motion";
import { asked, missed } from "./moves";
import {
  bestLine,
  breakpoints,
  count,
  counted,
  frame,
  isScrubbing,
  opened,
  playing,
  reachable,
  speed,
  step,
  traced,
  tree,
  watch,
} from "./state";

/** Between two slices of counting, the worker is free to answer for a frame. */
const SLICE_MS = 12;
const DRAW_MS = 12;
/** Faster play takes several steps a tick. */
const SHORTEST_TICK_MS = 50;

async function countAll(abort: AbortSignal): Promise<void> {
  const game = traced.value;
  opened.value = [];
  missed.value = undefined;
  // The first slice is as short as can be, so that the first frame comes at once.
  for (let budget = 0; game; budget = SLICE_MS) {
    const count = await explorer.run((engine) => engine.measure(game, budget), abort);
    counted.value = { game, count };
    if (count.status !== "counting") return;
  }
}

let isFetching = false;

/** One request at a time, always for the latest step, so that scrubbing never builds up a queue. */
async function fetchFrames(): Promise<void> {
  const wanted = (): [Game | undefined, number | undefined, number[], Count | undefined] => [
    traced.value,
    reachable.value,
    opened.value,
    count.value,
  ];
  let request = wanted();
  if (isFetching) return;
  isFetching = true;
  try {
    for (;;) {
      const [game, at, open] = request;
      if (!game || at === undefined) return;
      const [shown, root] = await explorer.run((engine) =>
        Promise.all([engine.frame(game, at), engine.tree(game, at, open)]),
      );
      if (game === traced.peek()) frame.value = shown;
      // Laying out the board and the tree at once can make a long task. Apart, neither does.
      await pause(DRAW_MS);
      if (game === traced.peek()) tree.value = root && { root, shown };
      // While counting, only the sizes in the tree change: no need to redraw for every slice.
      await pause(step.peek() === at && count.peek()?.status === "counting" ? 4 * DRAW_MS : DRAW_MS);
      const before = request;
      request = wanted();
      if (request.every((part, index) => part === before[index])) return;
    }
  } finally {
    isFetching = false;
  }
}

async function play(abort: AbortSignal): Promise<void> {
  const direction = playing.value;
  const tickMs = Math.max(1000 / speed.value, SHORTEST_TICK_MS);
  const stride = Math.round((speed.value * tickMs) / 1000) * (direction === "back" ? -1 : 1);

  while (direction && !abort.aborted) {
    const [game, known, from, kinds] = [traced.peek(), count.peek(), reachable.peek(), breakpoints.peek()];
    if (!known || from === undefined) break;
    let target = Math.max(0, Math.min(from + stride, known.steps - 1));
    let isStop = target === 0 || (target === known.steps - 1 && known.status !== "counting");
    if (game && kinds.length > 0) {
      const hit = await explorer.run((engine) => engine.seek(game, from, direction, { kinds }), abort);
      if (hit !== undefined && Math.abs(hit - from) <= Math.abs(target - from)) [target, isStop] = [hit, true];
    }
    change({ step: target });
    if (isStop) break;
    // A line is played more slowly than a search: each of its few steps matters.
    await pause(game ? tickMs : tickMs * 2);
  }
  if (!abort.aborted) playing.value = undefined;
}

/** Runs the tab for as long as it is on screen. */
export function usePlayer(): Wait | undefined {
  const line = useSolver(() => {
    const game = watch.value === "best" ? validGame.value : undefined;
    return game && ((engine, progress) => engine.bestLine(game, progress));
  });
  useWork(async () => {
    bestLine.value = line.isFresh.value ? line.result.value : undefined;
  });
  useWork(async () => {
    const shown = watch.value === "best" && bestLine.value?.[reachable.value ?? 0];
    if (shown) frame.value = shown;
  });
  useWork(async () => {
    void [validGame.value, traced.value];
    playing.value = undefined;
  });
  useWork(async () => {
    const known = count.value;
    if (!known || known.status === "counting" || step.value < known.steps) return;
    if (step.value !== asked.peek()) reportDamage(`step=${step.value}`);
    change({ step: known.steps - 1 });
  });
  useWork(async () => {
    // An animation must end before the next step, and is dropped where steps come too fast for any.
    const stepMs = playing.value ? 1000 / speed.value : Number.POSITIVE_INFINITY;
    pace.value = isScrubbing.value || stepMs <= SHORTEST_TICK_MS ? 0 : Math.min(NORMAL_PACE, stepMs * 0.85);
  });
  useWork(countAll);
  useWork(fetchFrames);
  useWork(play);
  return line.wait.value;
}
