/**
 * Runs JavaScript in QuickJS, in a new instance for every case. The browser's own engine is much
 * faster, but its memory cannot be limited: a runaway program would take the whole tab with it.
 */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { expose } from "comlink";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { type CaseResult, MOST_MEMORY, PAGE_SIZE, type ProgramWorker, refusedMemory } from "../common/protocol";
import { installNode } from "./node";
import { describe, isModule, Process, type Thrown, wrapped } from "./process";

export interface JavaScriptProgram {
  engine: WebAssembly.Module;
  source: string;
}

/** What `import { … } from` may ask of Node's modules. */
const EXPORTS = "readFileSync, existsSync, writeSync, createInterface, stdin, stdout, exit, EOL, join, resolve";

let program: JavaScriptProgram;

/** Gives the program its Node, and returns the function that runs its next event. */
function install(context: QuickJSContext, process: Process): QuickJSHandle {
  const host = context.evalCode(`(${JSON.stringify(process)})`).unwrap();
  const provide = (name: string, action: (value: QuickJSHandle) => void): void =>
    context.setProp(host, name, context.newFunction(name, action));
  provide("print", (text) => process.print(context.getString(text)));
  provide("exit", (code) => process.exit(context.getNumber(code)));
  // An interrupt, unlike an exception, cannot be caught by the program.
  context.runtime.setInterruptHandler(() => process.mustStop);
  context.runtime.setModuleLoader(
    (name) => `const all = require(${JSON.stringify(name)}); export default all; export const { ${EXPORTS} } = all;`,
  );
  return context.callFunction(context.evalCode(`(${installNode})`, "node").unwrap(), context.undefined, host).unwrap();
}

async function run(input: string): Promise<CaseResult> {
  const { engine, source } = program;
  const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: MOST_MEMORY / PAGE_SIZE });
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule: engine, wasmMemory }));
  // The instance is dropped whole afterwards, so no handle needs disposing of.
  const context = quickjs.newContext();
  const process = new Process(input);
  const nextEvent = install(context, process);

  const [code, type] = isModule(source) ? [source, "module" as const] : [wrapped(source), "global" as const];
  const { error } = context.evalCode(code, "main.js", { type, compileOnly: true });
  if (error) return { outcome: { kind: "notCompiled", text: describe(context.dump(error)) } };

  try {
    const result = context.evalCode(code, "main.js", { type }).unwrap();
    do context.runtime.executePendingJobs().unwrap();
    while (context.dump(context.callFunction(nextEvent, context.undefined).unwrap()));
    const state = context.getPromiseState(result);
    return process.ending(state.type === "rejected" ? context.dump(state.error) : undefined);
  } catch (error) {
    // What the program threw is the cause; without one, the browser's own stack ran out.
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    const thrown: Thrown = cause instanceof Object ? cause : { message: String(cause) };
    const isFull = thrown.message === "out of memory" || wasmMemory.buffer.byteLength > MOST_MEMORY * 0.9;
    return isFull && !process.mustStop ? refusedMemory(wasmMemory.buffer.byteLength) : process.ending(thrown);
  }
}

expose({
  async load(given) {
    program = given;
  },
  run,
} satisfies ProgramWorker<JavaScriptProgram>);
