/** Holds one recording. Wasm memory never shrinks, so the next recording has another worker. */

import { expose } from "comlink";
import {
  type Answer,
  type Goal,
  initSync,
  type Outline,
  Recording,
  type Shown,
  type Suspect,
} from "malpan-watch/malpan_watch.js";

/** Why a recording takes no more events. */
export type Cut = "full" | "malformed";

export interface Summary {
  steps: number;
  answer: Answer | undefined;
  suspects: Suspect[];
  /** The names of the globals, from the one that was written last. */
  lively: string[];
}

let recording: Recording;
let cut: Cut | undefined;

const lastWrite = ({ step, parts }: Shown): number => Math.max(step, ...parts.map(lastWrite));

const api = {
  start(module: WebAssembly.Module, outline: Outline): void {
    initSync({ module });
    recording = new Recording(outline);
  },

  add(words: Int32Array): Cut | undefined {
    try {
      cut ??= recording.add(words) ? undefined : "full";
    } catch {
      cut = "malformed";
    }
    return cut;
  },

  summary(): Summary {
    const { steps } = recording;
    const globals = recording.moment(steps - 1).scopes.at(-1)?.variables ?? [];
    const lively = globals.toSorted((one, other) => lastWrite(other) - lastWrite(one)).map(({ name }) => name);
    return { steps, answer: recording.answer(), suspects: recording.suspects(), lively };
  },

  read: (step: number, opened: number[]) => ({ moment: recording.moment(step), root: recording.tree(step, opened) }),
  seek: (from: number, isForward: boolean, goal: Goal): number | undefined => recording.seek(from, isForward, goal),
};

export type RecordingApi = typeof api;
expose(api);
