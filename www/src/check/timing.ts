/** After a pass: times the slowest case on its own, for the program and for a model solution. */

import type { Case, Puzzle } from "malpan";
import { languages, type RunnableId } from "../languages";
import type { CaseResult } from "../languages/common/protocol";
import { puzzles } from "../puzzles";
import { prepareAside } from "./preparing";

/** The least time for a case. A limit must never catch a right program merely because a browser runs it slowly. */
const BASE_MS = 5000;
/** A short run is repeated, since its first time is mostly the runtime warming up. */
const [MOST_TRIES, ENOUGH_MS] = [3, 1000];

export const limitMs = (language: RunnableId, { effort }: Case): number =>
  BASE_MS + effort * languages[language].msPerCall;

/** The best of a few runs. Rejects if one does not end well. */
export async function bestTime(run: () => Promise<CaseResult>): Promise<number> {
  const times: number[] = [];
  while (times.length < MOST_TRIES && times.reduce((sum, ms) => sum + ms, 0) < ENOUGH_MS) {
    const { outcome, ms } = await run();
    if (outcome.kind !== "printed" || ms === undefined) throw new Error(`A timed run ended as ${outcome.kind}.`);
    times.push(ms);
  }
  return Math.min(...times);
}

/** C is compiled and run by the same tools as C++, so one model serves both. */
export const modelLanguage = (language: RunnableId): Exclude<RunnableId, "c"> => (language === "c" ? "cpp" : language);

export async function timeModel(puzzle: Puzzle, language: RunnableId, slow: Case, abort: AbortSignal): Promise<number> {
  const { loadModels, hasWideInput } = puzzles[puzzle];
  const source = (await loadModels())[modelLanguage(language)];
  const submission = { source, hasWideInput, abort, onDownload() {}, onCompile() {} };
  const runner = await prepareAside(modelLanguage(language), submission);
  try {
    return await bestTime(() => runner.run(slow.input, limitMs(language, slow)));
  } finally {
    runner.close();
  }
}
