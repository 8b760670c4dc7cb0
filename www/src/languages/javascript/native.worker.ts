/**
 * Runs one case of a JavaScript program in the browser's own engine. It is only for programs that
 * recurse deeper than QuickJS can, since here nothing limits their memory.
 */

import type { CaseOptions, CaseResult, ProgramWorker } from "../common/protocol";
import { serve } from "../common/serve";
import { NODE } from "./node";
import { asThrown, Process } from "./process";

// Taken before the program's globals replace it.
const defer = setTimeout.bind(globalThis);
// biome-ignore lint/security/noGlobalEval: running the learner's code is the job, and only eval keeps its line numbers
const evaluate = globalThis.eval;

let code: string;

async function run(input: string, options: CaseOptions): Promise<CaseResult> {
  const process = new Process(input, options);
  const print = (text: string, stack: string): void => {
    process.calls.print(text, stack);
    // This engine cannot be interrupted.
    if (process.mustStop) throw new Error("stopped");
  };
  try {
    const main = evaluate(`${code}\n//# sourceURL=main.js`);
    const nextEvent = evaluate(NODE)({ ...process.facts, ...process.calls, print }, main);
    // Promises settle between one event and the next.
    while (!process.mustStop && nextEvent()) await new Promise((resolve) => defer(resolve));
    return { ...process.ending(), isSpent: true };
  } catch (error) {
    return { ...process.ending(asThrown(error)), isSpent: true };
  }
}

serve({
  async load(given) {
    code = given;
  },
  run,
} satisfies ProgramWorker<string>);
