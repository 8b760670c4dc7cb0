/** What an explorer is handed. It knows nothing else of where its steps come from. */

import type { ReadonlySignal } from "@preact/signals";
import type { Direction, Frame, Goal, Kind, Mark, Node, Status } from "malpan";

/** What the explorer reads of a step. Whoever draws the step adds the rest. */
export type Step = Pick<Frame, "step" | "kind" | "stack" | "score" | "best" | "calls">;

export interface Count {
  steps: number;
  status: Status;
  bests: Mark[];
}

/** One run of steps. Another run is another source. */
export interface Source<S extends Step> {
  /** The steps known so far. Only those are asked for. */
  count: ReadonlySignal<Count | undefined>;
  /** A step, and the tree around it with the calls entered at `opened` unfolded. */
  read(step: number, opened: number[]): Promise<{ frame: S; root?: Node }>;
  seek?(from: number, direction: Direction, goal: Goal): Promise<number | undefined>;
  /** How many ticks of the chosen speed each step stays on screen. */
  ticksPerStep: number;
}

/** The step that is asked for. The explorer's owner keeps it, so that it can be part of a link. */
export interface Cursor {
  step: ReadonlySignal<number>;
  moveTo(step: number): void;
  /** Hears of a step that came from outside the explorer, and turned out to lie past the end. */
  onMissing(step: number): void;
}

export interface Line {
  /** Leading spaces indent it. */
  text: string;
  /** The steps that light it. */
  kinds?: Kind[];
  /** The steps that run it while they light another line. A breakpoint here stops at them too. */
  alsoRunBy?: Kind[];
  /** Whether it stands out as an addition to the plain code. */
  isAdded?: boolean;
}

/** How the steps are presented. It is apart from the source, since the controls stay up while there is none. */
export interface Guide<S extends Step> {
  /** Names the code, whatever its language. Each program has its own breakpoints. */
  program: string;
  code: Line[];
  /** A choice in a few words. */
  choice(choice: number, forced: boolean, gain?: number): string;
  /** A choice in a character or two. */
  mark(choice: number): string;
  result(score: number): string;
  /** Whether jumps and breakpoints are offered. */
  canJump: boolean;
  /** Whether there are calls to step over and out of. */
  hasCalls: boolean;
  /** Whether it can present this step. If so, a step of the last source stays up until the next has one. */
  covers(step: S): boolean;
}
