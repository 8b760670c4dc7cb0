/** What a run tells the page while it goes on, so that one that has to be killed still leaves what it did. */

import type { Outline } from "malpan-watch/malpan_watch.js";

/** Something that a recorder cannot follow. It costs detail, and never shows a wrong value. */
export interface Gap {
  /** A function whose steps are left out, a variable whose value is not shown, or a statement that is one step. */
  kind: "function" | "variable" | "statement";
  name?: string;
  line?: number;
}

/** In C and C++, a use of memory that was never given a value. What is on the heap has no name. */
export interface UnsetRead {
  line: number;
  name?: string;
}

export type News =
  /** What was heard so far is void: the program is being run again, with a file that it missed. */
  | { kind: "restart" }
  | { kind: "printed"; text: string; isError: boolean }
  /** A recording begins with this. A run that sends none could not be recorded at all. */
  | { kind: "outline"; outline: Outline }
  | { kind: "events"; words: Int32Array }
  | { kind: "gap"; gap: Gap }
  /** Only the first on each line is told of. */
  | { kind: "unsetRead"; read: UnsetRead }
  /** The recording has reached its limit, and no more events will come. */
  | { kind: "full" }
  /** The program goes on, but the recorder cannot follow it any further. */
  | { kind: "unfollowed" };

export type Tap = (news: News) => void;
