/** The work that keeps an explorer up to date: reading the step under the cursor, and playing. */

import { untracked, useSignalEffect } from "@preact/signals";
import { NORMAL_PACE, pause } from "../ui/motion";
import { useTask } from "../ui/task";
import { stops } from "./breakpoints";
import { LAST_STEP } from "./moves";
import type { Explorer } from "./state";

const DRAW_MS = 12;
/** Faster play takes several steps a tick. */
const SHORTEST_TICK_MS = 50;

/** Runs an explorer for as long as the calling view is on screen. */
export function usePlayer(explorer: Explorer): void {
  useSignalEffect(() => startAfreshWithEachSource(explorer));
  useSignalEffect(() => keepCursorInRange(explorer));
  useTask(() => followCursor(explorer));
  useTask((abort) => play(explorer, abort));
}

/** An animation must end before the next step, and is dropped where steps come too fast for any. */
export function animationMs({ playing, speed, isScrubbing }: Explorer): number {
  const stepMs = playing.value ? 1000 / speed.value : Number.POSITIVE_INFINITY;
  return isScrubbing.value || stepMs <= SHORTEST_TICK_MS ? 0 : Math.min(NORMAL_PACE, stepMs * 0.85);
}

function startAfreshWithEachSource({ source, playing, opened, missed }: Explorer): void {
  void source.value;
  playing.value = undefined;
  opened.value = [];
  missed.value = undefined;
}

function keepCursorInRange({ count, cursor, asked }: Explorer): void {
  const [known, step] = [count.value, cursor.step.value];
  if (!known || known.status === "counting" || step < known.steps) return;
  if (step !== asked && step !== LAST_STEP) cursor.onMissing(step);
  cursor.moveTo(known.steps - 1);
}

/** One request at a time, always for the latest step, so that scrubbing never builds up a queue. */
async function followCursor(explorer: Explorer): Promise<void> {
  const wanted = (): unknown[] => [
    explorer.source.value,
    explorer.reachable.value,
    explorer.opened.value,
    explorer.count.value,
  ];
  let request = wanted();
  if (explorer.isReading) return;
  explorer.isReading = true;
  try {
    for (;;) {
      await showStep(explorer);
      const answered = request;
      request = wanted();
      if (request.every((part, index) => part === answered[index])) return;
    }
  } finally {
    explorer.isReading = false;
  }
}

async function showStep(explorer: Explorer): Promise<void> {
  const [source, at] = [explorer.source.peek(), explorer.reachable.peek()];
  if (explorer.isPending.peek()) explorer.lastRead.value = explorer.tree.value = undefined;
  if (!source || at === undefined) return;
  const { frame, root } = await source.read(at, explorer.opened.peek());
  if (source === explorer.source.peek()) explorer.lastRead.value = frame;
  // Laying out the board and the tree at once can make a long task. Apart, neither does.
  await pause(DRAW_MS);
  if (source === explorer.source.peek()) explorer.tree.value = root && { root, shown: frame };
  // While counting, only the sizes in the tree change: no need to redraw for every slice.
  const isOnlyCounting = explorer.cursor.step.peek() === at && explorer.count.peek()?.status === "counting";
  await pause(isOnlyCounting ? 4 * DRAW_MS : DRAW_MS);
}

async function play(explorer: Explorer, abort: AbortSignal): Promise<void> {
  const [direction, speed] = [explorer.playing.value, explorer.speed.value];
  if (!direction) return;
  const tickMs = Math.max(1000 / speed, SHORTEST_TICK_MS);
  const stride = Math.round((speed * tickMs) / 1000) * (direction === "back" ? -1 : 1);

  while (!abort.aborted) {
    if (explorer.isPending.peek()) {
      await pause(tickMs);
      continue;
    }
    const [source, known, from] = [explorer.source.peek(), explorer.count.peek(), explorer.reachable.peek()];
    if (!source || !known || from === undefined) break;
    const target = Math.max(0, Math.min(from + stride, known.steps - 1));
    const isEnd = target === 0 || (target === known.steps - 1 && known.status !== "counting");

    const kinds = untracked(() => stops(explorer));
    const breakpoint = kinds.length > 0 ? await source.seek?.(from, direction, { kinds }) : undefined;
    if (abort.aborted) return;
    const isHit = breakpoint !== undefined && Math.abs(breakpoint - from) <= Math.abs(target - from);

    explorer.cursor.moveTo(isHit ? breakpoint : target);
    if (isHit || isEnd) break;
    await pause(tickMs * source.ticksPerStep);
  }
  if (!abort.aborted) explorer.playing.value = undefined;
}
