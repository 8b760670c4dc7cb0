/** Loads Pyodide once, and runs one program after another in it. */

import type { loadPyodide } from "pyodide";
import type { HostedRuntime } from "../common/manifest";
import { MOST_MEMORY, PAGE_SIZE, type ProgramWorker } from "../common/protocol";
import { serve } from "../common/serve";
import { unpack } from "../common/unpack";
import { Interpreter } from "./interpreter";

export interface PythonProgram {
  runtime: HostedRuntime;
  source: string;
  isWatched?: boolean;
}

/** Pyodide never answers if its wasm cannot be started, as when memory is short. */
const BOOT_MS = 120_000;

/** Pyodide has no setting for its memory. Refusing to grow it makes Python raise MemoryError. */
function limitMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_SIZE > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

async function boot({ folder }: HostedRuntime): Promise<Interpreter> {
  limitMemory();
  const loader: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${folder}loader.js`);
  const createPyodideModule = (await import(/* @vite-ignore */ `${folder}python.js`)).default;
  return new Interpreter(await loader.loadPyodide({ indexURL: folder, createPyodideModule }));
}

const tooLate = (): Promise<never> =>
  new Promise((_, reject) => setTimeout(reject, BOOT_MS, new Error("Python did not start.")));

let booting: Promise<Interpreter> | undefined;
let interpreter: Interpreter;
let loaded: PythonProgram;

serve({
  async load(program, progress) {
    loaded = program;
    await unpack(program.runtime, progress);
    booting ??= Promise.race([boot(program.runtime), tooLate()]);
    interpreter = await booting;
  },
  run: (input, options) => interpreter.run(loaded.source, input, options, loaded.isWatched),
} satisfies ProgramWorker<PythonProgram>);
