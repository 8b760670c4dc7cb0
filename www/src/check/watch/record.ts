/** Runs a program with its recorder, and passes the events on to a worker that indexes them. */

import { transfer } from "comlink";
import type { Outline } from "malpan-watch/malpan_watch.js";
import { loadRecordingModule, RecordingThread } from "../../engine/recording";
import type { Cut, Summary } from "../../engine/recording.worker";
import type { Gap, Tap, UnsetRead } from "../../languages/common/news";
import type { CaseResult } from "../../languages/common/protocol";
import { type Conduct, execute, type Job } from "../run/job";

export interface Recorded extends Summary {
  job: Job;
  outline: Outline;
  thread: RecordingThread;
  gaps: Gap[];
  unsetReads: UnsetRead[];
  limitMs: number;
  /** How the run ended, if it was left to. */
  result: CaseResult | undefined;
  /** Why the recording ends before the run would have. */
  cut: Cut | "unfollowed" | "stopped" | "broken" | undefined;
  /** The worker ends when all that have held it have let go. */
  hold(): () => void;
}

/** A run that left no recording. */
export interface Unrecorded {
  result: CaseResult | undefined;
  cut: Recorded["cut"];
}

function holding(thread: RecordingThread): Recorded["hold"] {
  const holders = new Set<() => void>();
  return () => {
    const release = (): void => {
      if (holders.delete(release) && holders.size === 0) thread.close();
    };
    holders.add(release);
    return release;
  };
}

/** Aborting `conduct` keeps what there is, and `unwanted` does not. The caller must `hold` what it gets. */
export async function record(job: Job, conduct: Conduct, unwanted: AbortSignal): Promise<Recorded | Unrecorded> {
  const enough = new AbortController();
  let taking: Pick<Recorded, "outline" | "thread"> | undefined;
  let gaps: Gap[] = [];
  let unsetReads: UnsetRead[] = [];
  let result: CaseResult | undefined;
  let cut: Recorded["cut"];

  function cutShort(reason: Recorded["cut"]): void {
    if (!reason) return;
    // The index lags behind the run, so what it could not take came before anything else that ended the run.
    cut = reason;
    enough.abort();
  }

  const tapWith =
    (module: WebAssembly.Module): Tap =>
    (news) => {
      if (news.kind === "gap") gaps.push(news.gap);
      if (news.kind === "unsetRead") unsetReads.push(news.read);
      if (news.kind === "full" || news.kind === "unfollowed") cutShort(news.kind);
      if (news.kind === "restart") [gaps, unsetReads] = [[], []];
      if (news.kind === "restart" || news.kind === "outline") {
        taking?.thread.close();
        taking = news.kind === "outline" ? { outline: news.outline, thread: new RecordingThread() } : undefined;
      }
      const mine = taking;
      const hear = (reason: Recorded["cut"]): unknown => mine === taking && reason && cutShort(reason);
      const fail = (): unknown => hear("broken");
      if (news.kind === "outline") mine?.thread.run((api) => api.start(module, news.outline)).catch(fail);
      if (news.kind === "events") {
        mine?.thread.run((api) => api.add(transfer(news.words, [news.words.buffer]))).then(hear, fail);
      }
    };

  const discard = (): void => taking?.thread.close();
  unwanted.addEventListener("abort", discard);
  try {
    const abort = AbortSignal.any([conduct.abort, unwanted, enough.signal]);
    const tap = tapWith(await loadRecordingModule());
    result = await execute(job, { ...conduct, abort, isWatched: true }, tap);
  } catch {
    cut ??= conduct.abort.aborted ? "stopped" : "broken";
  }

  if (taking && result?.outcome.kind !== "notCompiled") {
    conduct.onPhase("indexing");
    const summary = await taking.thread.run((api) => api.summary()).catch(() => undefined);
    // The first step is only the start.
    if (summary && summary.steps > 1) {
      unwanted.removeEventListener("abort", discard);
      return {
        ...summary,
        ...taking,
        job,
        gaps,
        unsetReads,
        limitMs: conduct.limitMs,
        result,
        cut,
        hold: holding(taking.thread),
      };
    }
  }
  discard();
  return { result, cut };
}
