/** Runs Python with Pyodide. After each case its whole memory is rolled back, so nothing carries over. */

import { expose } from "comlink";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { HostedRuntime } from "../common/manifest";
import { Output } from "../common/output";
import {
  type CaseOptions,
  type CaseResult,
  crashed,
  MOST_MEMORY,
  PAGE_SIZE,
  type ProgramWorker,
  refusedMemory,
} from "../common/protocol";
import { unpack } from "../common/unpack";
import harness from "./judge.py?raw";

export interface PythonProgram {
  runtime: HostedRuntime;
  source: string;
}

let python: PyodideAPI;
let snapshot: Uint8Array;
let stdout = new Output();

const heap = (): Uint8Array => (python as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8;

/** Pyodide has no setting for its memory. Refusing to grow it makes Python raise MemoryError. */
function limitMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_SIZE > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

function print(bytes: Uint8Array): number {
  stdout.add(bytes);
  if (stdout.isFlooded) throw new python.FS.ErrnoError(python.ERRNO_CODES.EPIPE ?? 0);
  return bytes.length;
}

function run(input: string, { limitMs }: CaseOptions): CaseResult {
  stdout = new Output(limitMs);
  python.FS.writeFile("/judge/input", input);
  heap().set(snapshot);
  let ending: CaseResult;
  try {
    const [kind, text] = JSON.parse(python.runPython("judge()"));
    if (kind === "outOfMemory") ending = refusedMemory(heap().length);
    else if (kind === "askedTooMuch") ending = { outcome: { kind } };
    else ending = { outcome: { kind, text: kind === "printed" ? stdout.text : text } };
  } catch (error) {
    ending = { ...crashed(String(error)), isSpent: true };
  }
  return stdout.isFlooded ? { ...ending, outcome: { kind: "flooded", text: stdout.text } } : ending;
}

async function boot({ folder }: HostedRuntime): Promise<void> {
  limitMemory();
  const loader: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${folder}loader.js`);
  const createPyodideModule = (await import(/* @vite-ignore */ `${folder}python.js`)).default;
  python = await loader.loadPyodide({ indexURL: folder, createPyodideModule });
  python.setStdout({ write: print });
  python.setStderr({ write: (bytes: Uint8Array) => bytes.length });
  python.FS.mkdir("/judge");
  python.runPython(harness);
  snapshot = heap().slice();
}

let booting: Promise<void> | undefined;

expose({
  async load({ runtime, source }, progress) {
    await unpack(runtime, progress);
    booting ??= boot(runtime);
    await booting;
    python.FS.writeFile("/judge/main.py", source);
  },
  run,
} satisfies ProgramWorker<PythonProgram>);
