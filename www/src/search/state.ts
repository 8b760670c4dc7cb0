/** The Search tab's explorer, tied to the view. It outlives the tab, so that speed and breakpoints are kept. */

import { computed, signal, useSignalEffect } from "@preact/signals";
import type { Frame } from "malpan";
import { useSolver, useWork } from "../engine/work";
import { stop } from "../explorer/moves";
import type { Guide } from "../explorer/source";
import { createExplorer } from "../explorer/state";
import { validGame } from "../state/reading";
import { change, reportDamage, select, ui } from "../state/view";
import type { Wait } from "../ui/Waiting";
import { singleLine, wholeSearch } from "./sources";

const puzzle = select((view) => view.puzzle);
export const watch = select((view) => view.watch);
export const techniques = select((view) => view.techniques);

/** Nothing while the text is bad, or the best line is being watched. */
export const search = computed(() => {
  const game = validGame.value;
  if (!game || watch.value !== "search") return undefined;
  return wholeSearch({ ...game, options: { ...game.options, techniques: techniques.value } });
});

export const bestLine = signal<Frame[] | undefined>(undefined);

const guide = computed((): Guide<Frame> => {
  const { words, mark, Aside } = ui.value;
  const { code, choice, result } = words.value;
  const [shownPuzzle, isSearch] = [puzzle.value, watch.value === "search"];
  const chosen = isSearch ? techniques.value : [];
  return {
    program: shownPuzzle,
    code: code
      .filter(({ technique }) => !technique || chosen.includes(technique))
      .map(({ technique, ...line }) => ({ ...line, isAdded: technique !== undefined })),
    choice,
    mark,
    result,
    canJump: isSearch,
    hasCalls: !Aside,
    covers: (frame) => frame.scene.puzzle === shownPuzzle,
  };
});

export const explorer = createExplorer<Frame>({
  source: computed(() => (watch.value === "search" ? search.value : bestLine.value && singleLine(bestLine.value))),
  cursor: {
    step: select((view) => view.step),
    moveTo: (step) => change({ step }),
    onMissing: (step) => reportDamage(`step=${step}`),
  },
  guide,
});

export function pauseSearch(): void {
  stop(explorer);
}

/** Has the engine count the search or find the best line, whichever is being watched. */
export function useSources(): Wait | undefined {
  useWork(async (abort) => search.value?.countAll(abort));
  const line = useSolver(() => {
    const game = watch.value === "best" ? validGame.value : undefined;
    return game && ((engine, progress) => engine.bestLine(game, progress));
  });
  useSignalEffect(() => {
    bestLine.value = line.isFresh.value ? line.result.value : undefined;
  });
  return line.wait.value;
}
