/** The two things that the Search tab can explore. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Frame, Goal, Node } from "malpan";
import type { Count, Game } from "../engine/api";
import { quick } from "../engine/thread";
import type { Source } from "../explorer/source";

/** Between two slices of counting, the worker is free to answer for a frame. */
const SLICE_MS = 12;

export interface WholeSearch extends Source<Frame, Node> {
  count: ReadonlySignal<Count | undefined>;
  countAll(abort: AbortSignal): Promise<void>;
}

/** A game's search, of which the engine replays whichever step is asked for. */
export function wholeSearch(game: Game): WholeSearch {
  const count = signal<Count | undefined>(undefined);
  return {
    count,
    async countAll(abort) {
      // The first slice is as short as can be, so that the first frame comes at once.
      for (let budget = 0; ; budget = SLICE_MS) {
        count.value = await quick.run((engine) => engine.measure(game, budget), abort);
        if (count.peek()?.status !== "counting") return;
      }
    },
    async read(step, opened) {
      const [frame, root] = await quick.run((engine) =>
        Promise.all([engine.frame(game, step), engine.tree(game, step, opened)]),
      );
      return { frame, root };
    },
    // The only kinds that the explorer knows are those in the guide.
    seek: (from, direction, goal) => quick.run((engine) => engine.seek(game, from, direction, goal as Goal)),
    ticksPerStep: 1,
  };
}

/** One game from start to end. It is played more slowly than a search: each of its few steps matters. */
export function singleLine(frames: Frame[]): Source<Frame, Node> {
  return {
    count: signal({ steps: frames.length, status: "complete", bests: [] }),
    async read(step) {
      const frame = frames[step];
      if (!frame) throw new RangeError(`The line has no step ${step}.`);
      return { frame };
    },
    ticksPerStep: 2,
  };
}
