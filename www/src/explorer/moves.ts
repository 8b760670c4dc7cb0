/** Every way of moving through the steps. */

import type { Direction } from "malpan";
import { ignoreAbort } from "../ui/task";
import type { Goal } from "./source";
import type { Explorer } from "./state";

/** Past any count, so it means the last step even while that is still being looked for. */
export const LAST_STEP = Number.MAX_SAFE_INTEGER;

export function goTo(explorer: Explorer, target: number): void {
  const known = explorer.count.peek();
  if (!known) return;
  stop(explorer);
  explorer.asked = Math.max(0, known.status === "counting" ? target : Math.min(target, known.steps - 1));
  explorer.cursor.moveTo(explorer.asked);
}

/** The last step has no neighbours until it is found, so the explorer goes on waiting for it. */
export function stepBy(explorer: Explorer, steps: number): void {
  const from = explorer.cursor.step.peek();
  if (from !== LAST_STEP) goTo(explorer, from + steps);
}

export function stop({ playing }: Explorer): void {
  playing.value = undefined;
}

export function togglePlay({ count, cursor, playing }: Explorer, direction: Direction): void {
  const known = count.peek();
  const last = known?.status === "counting" ? undefined : (known?.steps ?? 1) - 1;
  if (direction === "forward" && !playing.peek() && cursor.step.peek() === last) cursor.moveTo(0);
  playing.value = known && playing.peek() !== direction ? direction : undefined;
}

/** While steps are still being counted, a goal that is not there yet is asked for again. */
async function seek(explorer: Explorer, direction: Direction, goal: Goal): Promise<void> {
  const [source, from] = [explorer.source.peek(), explorer.cursor.step.peek()];
  const isStillWanted = (): boolean => source === explorer.source.peek() && from === explorer.cursor.step.peek();
  while (source?.seek && from === explorer.reachable.peek()) {
    const isFinal = direction === "back" || explorer.count.peek()?.status !== "counting";
    const target = await source.seek(from, direction, goal);
    if (!isStillWanted()) return;
    if (target !== undefined) return goTo(explorer, target);
    if (isFinal) {
      explorer.missed.value = { step: from, direction };
      return;
    }
  }
}

export function jump(explorer: Explorer, direction: Direction, goal: Goal): void {
  stop(explorer);
  seek(explorer, direction, goal).catch(ignoreAbort);
}
