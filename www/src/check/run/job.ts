/** One run of the learner's program, on a text of their choice. */

import type { Puzzle } from "malpan";
import type { RunnableId } from "../../languages";
import type { Tap } from "../../languages/common/news";
import type { CaseResult } from "../../languages/common/protocol";
import { puzzles } from "../../puzzles";
import { prepareAside } from "../preparing";
import { withPlainSpaces } from "../source";

export interface Job {
  puzzle: Puzzle;
  language: RunnableId;
  source: string;
  input: string;
}

/** Nothing is known of the program, so these owe nothing to a puzzle. Recording may slow a run ten times. */
export const [RUN_MS, LONG_MS] = [10_000, 100_000];

export type Phase = "downloading" | "compiling" | "running" | "indexing";

export interface Conduct {
  limitMs: number;
  abort: AbortSignal;
  /** `share` is of the download. */
  onPhase(phase: Phase, share?: number): void;
}

/** As a judge would give it: a last line ends too. */
const asFile = (text: string): string => withPlainSpaces(text).replace(/([^\n])$/, "$1\n");

export const isSameJob = (one: Job, other: Job): boolean =>
  one.language === other.language && one.source === other.source && asFile(one.input) === asFile(other.input);

/** Rejects if it is stopped, or the runtime fails. */
export async function execute(job: Job, conduct: Conduct & { isWatched: boolean }, tap: Tap): Promise<CaseResult> {
  const { limitMs, abort, onPhase, isWatched } = conduct;
  const runner = await prepareAside(job.language, {
    source: withPlainSpaces(job.source),
    hasWideInput: puzzles[job.puzzle].hasWideInput,
    isWatched,
    abort,
    onDownload: (share) => abort.aborted || onPhase("downloading", share),
    onCompile: () => abort.aborted || onPhase("compiling"),
  });
  try {
    onPhase("running");
    return await runner.run(asFile(job.input), limitMs, tap);
  } finally {
    runner.close();
  }
}
