/** Every way of moving through the steps. */

import { signal } from "@preact/signals";
import type { Direction, Goal } from "malpan";
import { explorer } from "../engine/thread";
import { ignoreAbort } from "../engine/work";
import { change } from "../state/view";
import { count, playing, reachable, step, traced } from "./state";

/** Past any count, so it means the last step even while that is still being looked for. */
export const LAST_STEP = Number.MAX_SAFE_INTEGER;

/** The last step asked for by hand, as opposed to by a link. */
export const asked = signal<number | undefined>(undefined);

export function goTo(target: number): void {
  const known = count.peek();
  if (!known) return;
  playing.value = undefined;
  asked.value = Math.max(0, known.status === "counting" ? target : Math.min(target, known.steps - 1));
  change({ step: asked.value });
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
