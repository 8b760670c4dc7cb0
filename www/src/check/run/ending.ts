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
}

/** What went wrong with a run, if anything did. */
export function endingOf({ language }: Job, { outcome, caveat }: CaseResult, limitMs: number): Ending | undefined {
  const { verdicts, timeout, trapped } = checkWords.value;
  const { errors } = languages[language];
  switch (outcome.kind) {
    case "printed":
      return undefined;
    case "timedOut":
      return { ...verdicts.timeout, advice: timeout(limitMs / 1000) };
    case "flooded":
      return verdicts["output-limit"];
    case "outOfMemory":
    case "askedTooMuch":
      return verdicts["memory-limit"];
    case "missingFile":
      return { ...verdicts["local-file"], message: outcome.text };
    default: {
      const { title } = verdicts[outcome.kind === "crashed" ? "crash" : "compile-error"];
      const advice = caveat ? words.value.caveats[caveat] : errors.trap?.test(outcome.text) ? trapped : undefined;
      return { title, advice, message: outcome.text, ...findFault(errors, outcome.text) };
    }
  }
}
