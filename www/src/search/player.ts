/** The Search tab's state: what has been counted, which step is shown, and every way of moving. */

import { batch, computed, signal } from "@preact/signals";
import type { Direction, Frame, Goal, Kind, Node } from "malpan";
import type { Count, Game } from "../engine/api";
import { explorer } from "../engine/thread";
import { ignoreAbort, useSolver, useWork, type Wait } from "../engine/work";
import { validGame } from "../state/reading";
import { change, damage, select, view } from "../state/view";
import { NORMAL_PACE, pace, pause } from "../ui/motion";

/** Between two slices of counting, the worker is free to answer for a frame. */
const SLICE_MS = 12;

export const watch = select((view) => view.watch);
export const techniques = select((view) => view.techniques);
export const step = select((view) => view.step);

/** The game whose search is being watched. */
const traced = computed<Game | undefined>(() => {
  const game = validGame.value;
  if (!game || watch.value !== "search") return undefined;
  return { ...game, options: { ...game.options, techniques: techniques.value } };
});

const counted = signal<{ game: Game; count: Count } | undefined>(undefined);
export const bestLine = signal<Frame[] | undefined>(undefined);

/** Nothing while the text is bad or the first reply is on its way. */
export const count = computed<Count | undefined>(() => {
  if (watch.value === "search") return counted.value?.game === traced.value ? counted.value?.count : undefined;
  return bestLine.value && { steps: bestLine.value.length, calls: 0, status: "complete", bests: [] };
});

/** A link may ask for a step that has not been counted yet. Until it has, the first is shown. */
const reachable = computed(() => count.value && (step.value < count.value.steps ? step.value : 0));

export const frame = signal<Frame | undefined>(undefined);
export const tree = signal<Node | undefined>(undefined);
/** The folded subtrees that were opened, by the step that enters each. */
export const opened = signal<number[]>([]);
export const breakpoints = signal<Kind[]>([]);
export const playing = signal<Direction | undefined>(undefined);
/** In steps a second. */
export const speed = signal(2);

export function goTo(target: number): void {
  const known = count.peek();
  if (!known) return;
  playing.value = undefined;
  change({ step: Math.max(0, known.status === "counting" ? target : Math.min(target, known.steps - 1)) });
}

export function togglePlay(direction: Direction): void {
  const known = count.peek();
  const last = known?.status === "counting" ? undefined : (known?.steps ?? 1) - 1;
  if (direction === "forward" && !playing.peek() && step.peek() === last) change({ step: 0 });
  playing.value = known && playing.peek() !== direction ? direction : undefined;
}

/** Set when a jump had nowhere to land, for as long as the step stays the same. */
export const missed = signal<{ step: number; direction: Direction } | undefined>(undefined);

async function seek(direction: Direction, goal: Goal): Promise<void> {
  const [game, from] = [traced.peek(), step.peek()];
  while (game && game === traced.peek() && from === step.peek() && from === reachable.peek()) {
    const isFinal = direction === "back" || count.peek()?.status !== "counting";
    const target = await explorer.run((engine) => engine.seek(game, from, direction, goal));
    if (game !== traced.peek() || from !== step.peek()) return;
    if (target !== undefined) return goTo(target);
    if (isFinal) {
      missed.value = { step: from, direction };
      return;
    }
  }
}

export function jump(direction: Direction, goal: Goal): void {
  playing.value = undefined;
  seek(direction, goal).catch(ignoreAbort);
}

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
  let asked = wanted();
  if (isFetching) return;
  isFetching = true;
  try {
    for (;;) {
      const [game, at, open] = asked;
      if (!game || at === undefined) return;
      const reply = await explorer.run((engine) => Promise.all([engine.frame(game, at), engine.tree(game, at, open)]));
      if (game === traced.peek()) {
        batch(() => {
          [frame.value, tree.value] = reply;
        });
      }
      // While counting, only the sizes in the tree change: no need to redraw for every slice.
      if (step.peek() === at && count.peek()?.status === "counting") await pause(40);
      const before = asked;
      asked = wanted();
      if (asked.every((part, index) => part === before[index])) return;
    }
  } finally {
    isFetching = false;
  }
}

async function play(abort: AbortSignal): Promise<void> {
  const direction = playing.value;
  const tickMs = Math.max(1000 / speed.value, 50);
  const stride = Math.round((speed.value * tickMs) / 1000) * (direction === "back" ? -1 : 1);
  pace.value = direction ? Math.min(NORMAL_PACE, tickMs > 50 ? tickMs * 0.85 : 0) : NORMAL_PACE;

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
    // Whoever asked for the last step while counting gets it without a complaint.
    if (step.value < Number.MAX_SAFE_INTEGER) damage.value = [...damage.peek(), `step=${view.peek().step}`];
    change({ step: known.steps - 1 });
  });
  useWork(countAll);
  useWork(fetchFrames);
  useWork(play);
  return line.wait.value;
}
