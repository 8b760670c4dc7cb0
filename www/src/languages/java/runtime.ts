/** Compiles in one worker, and runs the result in others. */

import { proxy } from "comlink";
import { KillableWorker } from "../common/killable";
import { withFullAddress } from "../common/manifest";
import { type Runner, runnerInWorker, type Submission } from "../common/runner";
import type { JavaProgram } from "./java.worker";
import JavaWorker from "./java.worker?worker";
import type { Javac } from "./javac.worker";
import JavacWorker from "./javac.worker?worker";

const COMPILE_MS = 120_000;

/** Kept between checks: its first compile takes ten times as long as the next. */
const compiler = new KillableWorker<Javac>(JavacWorker);

export function warm(): void {
  if (!RUNTIMES.java || compiler.isAlive) return;
  compiler.call((api) => api.warm(withFullAddress(RUNTIMES.java)), new AbortController().signal).catch(() => {});
}

export async function prepare(submission: Submission): Promise<Runner> {
  const { source, abort, onDownload, onCompile } = submission;
  const runtime = withFullAddress(RUNTIMES.java);
  await compiler.call((api) => api.load(runtime, proxy(onDownload)), abort);
  onCompile();
  const patience = AbortSignal.any([abort, AbortSignal.timeout(COMPILE_MS)]);
  const compiled = await compiler.call(async (api) => api.compile(source), patience);
  if ("refusal" in compiled) return { width: 1, run: async () => compiled.refusal, close() {} };
  const program: JavaProgram = { runtime, compiled, watched: submission.isWatched ? source : undefined };
  // The workers find the download in the browser's cache, and the page has no need to hear of it twice.
  return runnerInWorker(JavaWorker, program, { ...submission, onDownload() {} });
}
