/**
 * Runs JavaScript in QuickJS, in a new instance for every case. The browser's own engine is much
 * faster, but its memory cannot be limited: a runaway program would take the whole tab with it.
 */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { type CaseOptions, type CaseResult, MOST_MEMORY, PAGE_SIZE, refusedMemory } from "../common/protocol";
import { NODE } from "./node";
import { asThrown, describe, Process } from "./process";

export interface JavaScriptProgram {
  engine: WebAssembly.Module;
  /** As `translate` leaves it. */
  code: string;
}

/** Gives the program its Node, and returns the function that runs its next event. */
function start(context: QuickJSContext, process: Process, main: QuickJSHandle): QuickJSHandle {
  const host = context.evalCode(`(${JSON.stringify(process.facts)})`).unwrap();
  for (const [name, call] of Object.entries(process.calls)) {
    const bridge = context.newFunction(name, (...texts) => call(...texts.map((text) => context.getString(text))));
    context.setProp(host, name, bridge);
  }
  // An interrupt, unlike an exception, cannot be caught by the program.
  context.runtime.setInterruptHandler(() => process.mustStop);
  return context.callFunction(context.evalCode(NODE, "node").unwrap(), context.undefined, host, main).unwrap();
}

export async function runInQuickJs(
  { engine, code }: JavaScriptProgram,
  input: string,
  options: CaseOptions,
): Promise<CaseResult> {
  const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: MOST_MEMORY / PAGE_SIZE });
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule: engine, wasmMemory }));
  // The instance is dropped whole afterwards, so no handle needs disposing of.
  const context = quickjs.newContext();
  const process = new Process(input, options);

  const main = context.evalCode(code, "main.js", { type: "global" });
  // It has been parsed once already, so this is syntax that QuickJS does not know.
  if (main.error) {
    return { outcome: { kind: "notCompiled", text: describe(context.dump(main.error)) }, caveat: "unsupported" };
  }
  const nextEvent = start(context, process, main.value);

  const started = performance.now();
  const timed = (result: CaseResult): CaseResult => ({ ...result, ms: performance.now() - started });
  try {
    while (!process.mustStop && context.dump(context.callFunction(nextEvent, context.undefined).unwrap())) {
      context.runtime.executePendingJobs().unwrap();
    }
    return timed(process.ending());
  } catch (error) {
    // What the program threw is the cause; without one, the browser's own stack ran out.
    const thrown = asThrown(error instanceof Error && "cause" in error ? error.cause : error);
    const isFull = thrown.message === "out of memory" || wasmMemory.buffer.byteLength > MOST_MEMORY * 0.9;
    return timed(isFull && !process.mustStop ? refusedMemory(wasmMemory.buffer.byteLength) : process.ending(thrown));
  }
}
