/** What the page and the workers that run a learner's program agree on. */

import type { Outcome } from "malpan";
import type { Listener } from "../../engine/api";

const MOST_OUTPUT = 1 << 16;
export const MOST_MEMORY = 512 << 20;
export const PAGE_SIZE = 1 << 16;

/** A way in which the browser, not the program, may be to blame for a failure. */
export type Caveat = "stack" | "unsupported" | "narrow";

export interface CaseResult {
  outcome: Outcome;
  caveat?: Caveat;
  /** Whether the worker is beyond use, and must be replaced. */
  isSpent?: boolean;
}

export interface ProgramWorker<Program> {
  load(program: Program, progress: Listener): Promise<void>;
  run(input: string): CaseResult | Promise<CaseResult>;
}

/** Collects what a program prints, up to the limit. */
export class Output {
  text = "";
  #decoder = new TextDecoder();

  get isFlooded(): boolean {
    return this.text.length > MOST_OUTPUT;
  }

  add(piece: string | Uint8Array): void {
    if (!this.isFlooded) this.text += typeof piece === "string" ? piece : this.#decoder.decode(piece, { stream: true });
  }
}

export function crashed(message: string): CaseResult {
  const isStack = /call stack|too much recursion|stack overflow/i.test(message);
  return { outcome: { kind: "crashed", text: message }, caveat: isStack ? "stack" : undefined };
}

/** The names under which the judge offers standard input. It runs programs from `/`. */
export const STDIN = /^(\.?\/)?dev\/(stdin|fd\/0)$/;
