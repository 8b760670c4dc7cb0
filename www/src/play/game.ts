/** The Play tab's state: the moves in the address, their analysis, and the frame on the board. */

import { type Signal, signal, useSignal } from "@preact/signals";
import type { Analysis, Frame } from "malpan";
import { type Solving, useSolver, useWork } from "../engine/work";
import { validGame } from "../state/reading";
import { change, reportDamage, select } from "../state/view";
import { NORMAL_PACE, pace, pause, prefersStillness } from "../ui/motion";

export const played = select((view) => view.played);
export const second = select((view) => view.second);

/** The longest game that the current one is the beginning of. */
const furthest = signal<number[]>([]);

export function playMoves(moves: number[]): void {
  change({ played: moves });
}

export function redoMove(): number | undefined {
  return furthest.value[played.value.length];
}

/** Long enough to see a move before its reply. A whole game finished at once goes faster. */
function frameTime(frames: number): number {
  return Math.max(30, Math.min(800, 3600 / frames));
}

export interface Table {
  analysis: Solving<Analysis>;
  frame: Signal<Frame | undefined>;
  /** Whether the board has caught up with the moves. */
  isSettled: Signal<boolean>;
}

export function useTable(): Table {
  const analysis = useSolver(() => {
    const [game, moves, playSecond] = [validGame.value, played.value, second.value];
    const asked = game && { ...game, options: { ...game.options, playSecond } };
    return asked && ((engine, progress) => engine.analyse(asked, moves, progress));
  });
  const frame = useSignal<Frame | undefined>(undefined);
  const isSettled = useSignal(false);
  const seen = useSignal<number | undefined>(undefined);

  useWork(async () => {
    void [validGame.value, second.value];
    furthest.value = [];
    seen.value = undefined;
  });
  useWork(async () => {
    void validGame.value;
    if (played.value.some((move, at) => move !== furthest.peek()[at])) furthest.value = played.value;
  });
  useWork(async (abort) => {
    isSettled.value = false;
    const now = analysis.isFresh.value && analysis.result.value;
    if (!now) return;
    const illegal = played.peek().slice(now.moves.length);
    if (illegal.length > 0) {
      reportDamage(`played=…${illegal.join()}`);
      furthest.value = [];
      return playMoves(now.moves);
    }
    const last = now.frames.length - 1;
    const from = prefersStillness() ? last : Math.min(last, (seen.peek() ?? last) + 1);
    const time = frameTime(last - from + 1);
    pace.value = Math.min(NORMAL_PACE, time);
    // However long the game, no more than a hundred frames are shown.
    for (let step = Math.max(from, last - 100); step <= last && !abort.aborted; step++) {
      frame.value = now.frames[step];
      seen.value = step;
      if (step < last) await pause(time);
    }
    if (!abort.aborted) isSettled.value = true;
  });
  return { analysis, frame, isSettled };
}
