import { signal } from "@preact/signals";

/** How long the boards have for a step's animation. Fast play shortens it. */
export const pace = signal(420);
export const NORMAL_PACE = pace.peek();

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
