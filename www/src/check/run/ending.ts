import { languages } from "../../languages";
import { findFault } from "../../languages/common/fault";
import type { CaseResult } from "../../languages/common/protocol";
import { words as checkWords } from "../words";
import type { Job } from "./job";
import { words } from "./words";

export interface Ending {
  title: string;
  advice?: string;
  /** The compiler's or the interpreter's own words. */
  message?: string;
  line?: number;
  /** The part of the message that says what went wrong. */
  gist?: string;
  /** Whether more time might let it finish. */
  isOutOfTime?: boolean;
}

/**
 * A runtime calls it a flood when a program that has printed a fair amount is still at it near the time limit.
 * Past this share of the limit, then, it was the time that ended the run and not the amount.
 */
const LATE = 0.85;

/** What went wrong with a run, if anything did. */
export function endingOf(
  { language }: Job,
  { outcome, caveat, ms = 0 }: CaseResult,
  limitMs: number,
): Ending | undefined {
  const { verdicts, timeout, trapped } = checkWords.value;
  const { errors } = languages[language];
  // Where the browser may be to blame, the program is not.
  const limitation = caveat && { title: words.value.unable, advice: words.value.caveats[caveat] };
  switch (outcome.kind) {
    case "printed":
      return undefined;
    case "timedOut":
      return { ...verdicts.timeout, advice: timeout(limitMs / 1000), isOutOfTime: true };
    case "flooded":
      if (ms < LATE * limitMs) return verdicts["output-limit"];
      return { ...verdicts.timeout, advice: words.value.stillPrinting(Math.round(ms / 1000)), isOutOfTime: true };
    case "outOfMemory":
    case "askedTooMuch":
      return limitation ?? verdicts["memory-limit"];
    case "missingFile":
      return { ...verdicts["local-file"], message: outcome.text };
    default: {
      const { title } = verdicts[outcome.kind === "crashed" ? "crash" : "compile-error"];
      const advice = errors.trap?.test(outcome.text) ? trapped : undefined;
      return { title, advice, ...limitation, message: outcome.text, ...findFault(errors, outcome.text) };
    }
  }
}
