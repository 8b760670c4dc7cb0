/** What the runs of a check add up to, beyond the engine's report. */

import type { Case, Outcome, Report, Verdict } from "malpan";
import type { Recorded } from "../engine/judge.worker";
import type { CaseResult, Caveat, Remark } from "../languages/common/protocol";

/** Of the head, and again of the tail. Longer than the engine's excerpts, so that it can tell when it has cut one. */
const EXCERPT = 5000;

/** The judgement on the logic: the verdict, but for debug prints and a local file. */
export const logicOf = (report: Report): Verdict => (report.logic ?? report).verdict;

export const hasFailed = (report: Report): boolean => !["passed", "unfinished"].includes(logicOf(report));

/** Whether the program got as far as its input, which is then a counter-example. */
export const failsOnInput = (report: Report): boolean =>
  hasFailed(report) && !["compile-error", "local-file"].includes(logicOf(report));

/** Keeps the record of a whole check small. The answer is at the end of an output, so that stays. */
function shortened(outcome: Outcome): Outcome {
  if (!("text" in outcome)) return outcome;
  const text = outcome.text.trim();
  const isLong = text.length > 2 * EXCERPT;
  return { ...outcome, text: isLong ? `${text.slice(0, EXCERPT)}\n…\n${text.slice(-EXCERPT)}` : text };
}

export interface Notes {
  /** The first of each kind. */
  remarks: Remark[];
  /** Of the run that failed. */
  caveat?: Caveat;
  seconds?: number;
}

/**
 * A gap in the browser's runtime can make a right program behave just like a known mistake, so it outranks the name.
 * Deep recursion does not: there the mistake explains the depth.
 */
export function blame(named: string | undefined, caveat: Caveat | undefined): { mistake?: string; caveat?: Caveat } {
  return named && (!caveat || caveat === "stack") ? { mistake: named } : { caveat };
}

export class Findings {
  /** For the engine. */
  readonly recorded: Recorded[] = [];
  slowest: { slow: Case; ms: number } | undefined;
  #byInput = new Map<string, Notes>();
  #remarks = new Map<Remark["kind"], Remark>();

  add(ran: Case, limitMs: number, { outcome, caveat, remarks = [], ms }: CaseResult): void {
    const fed = outcome.kind === "missingFile" ? undefined : remarks.find(({ kind }) => kind === "readsFile")?.name;
    this.recorded.push({ outcome: shortened(outcome), fed });
    this.#byInput.set(ran.input.trim(), { remarks, caveat, seconds: Math.round(limitMs / 1000) });
    for (const remark of remarks) if (!this.#remarks.has(remark.kind)) this.#remarks.set(remark.kind, remark);
    if (ms !== undefined && ms > (this.slowest?.ms ?? -1)) this.slowest = { slow: ran, ms };
  }

  notesOn(report: Report): Notes {
    const failed = hasFailed(report) ? this.#byInput.get(report.failure?.input ?? "") : undefined;
    // A file that one run wrote to does not explain the silence of another.
    const general = [...this.#remarks.values()].filter(({ kind }) => kind !== "writesFile");
    const byKind = new Map([...general, ...(failed?.remarks ?? [])].map((remark) => [remark.kind, remark]));
    return { caveat: failed?.caveat, seconds: failed?.seconds, remarks: [...byKind.values()] };
  }
}
