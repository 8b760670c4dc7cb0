/** What the Search tab shows, and how much of the search is known. */

import { computed, signal } from "@preact/signals";
import type { Direction, Frame, Kind, Node } from "malpan";
import type { Count, Game } from "../engine/api";
import { validGame } from "../state/reading";
import { select } from "../state/view";

export const watch = select((view) => view.watch);
export const techniques = select((view) => view.techniques);
export const step = select((view) => view.step);

/** The game whose search is being watched. */
export const traced = computed<Game | undefined>(() => {
  const game = validGame.value;
  if (!game || watch.value !== "search") return undefined;
  return { ...game, options: { ...game.options, techniques: techniques.value } };
});

export const counted = signal<{ game: Game; count: Count } | undefined>(undefined);
export const bestLine = signal<Frame[] | undefined>(undefined);

/** Nothing while the text is bad or the first reply is on its way. */
export const count = computed<Count | undefined>(() => {
  if (watch.value === "search") return counted.value?.game === traced.value ? counted.value?.count : undefined;
  return bestLine.value && { steps: bestLine.value.length, calls: 0, status: "complete", bests: [] };
});

/** A link may ask for a step that has not been counted yet. Until it has, the first is shown. */
export const reachable = computed(() => count.value && (step.value < count.value.steps ? step.value : 0));

export const frame = signal<Frame | undefined>(undefined);
/** With the frame that it was opened for, which may be a moment behind `frame`. */
export const tree = signal<{ root: Node; shown: Frame } | undefined>(undefined);
/** The folded subtrees that were opened, by the step that enters each. */
export const opened = signal<number[]>([]);
export const breakpoints = signal<Kind[]>([]);
export const playing = signal<Direction | undefined>(undefined);
/** In steps a second. */
export const speed = signal(2);
export const isScrubbing = signal(false);
