import { expose } from "comlink";
import type { Tap } from "./news";
import type { CaseOptions, ProgramWorker } from "./protocol";

/** News goes the same way as the result, so all of it arrives first. */
const post: Tap = (news) => postMessage({ news }, { transfer: news.kind === "events" ? [news.words.buffer] : [] });

/** Makes this worker one that runs programs. */
export function serve<Program>(worker: ProgramWorker<Program>): void {
  expose({
    load: worker.load,
    run: (input: string, options: CaseOptions) =>
      worker.run(input, { ...options, tap: options.isTapped ? post : undefined }),
  } satisfies ProgramWorker<Program>);
}
