/**
 * Runs one case of a JavaScript program in the browser's own engine. It is only for programs that
 * recurse deeper than QuickJS can, since here nothing limits their memory.
 */

import { expose } from "comlink";
import type { CaseResult, ProgramWorker } from "../common/protocol";
import { installNode } from "./node";
import { Process, wrapped } from "./process";

// Taken before the program's globals replace it.
const defer = setTimeout.bind(globalThis);

let source: string;

async function run(input: string): Promise<CaseResult> {
  const process = new Process(input);
  const nextEvent = installNode(process);
  try {
    new Function(wrapped(source))();
    // Promises settle between one event and the next.
    do await new Promise((resolve) => defer(resolve));
    while (!process.mustStop && nextEvent());
    return { ...process.ending(), isSpent: true };
  } catch (error) {
    return { ...process.ending(error instanceof Error ? error : { message: String(error) }), isSpent: true };
  }
}

expose({
  async load(given) {
    source = given;
  },
  run,
} satisfies ProgramWorker<string>);
