/** Runs a compiled C or C++ program, in a new instance for every case. */

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { expose } from "comlink";
import { Output } from "../common/output";
import {
  type CaseOptions,
  type CaseResult,
  crashed,
  MOST_MEMORY,
  type ProgramWorker,
  refusedMemory,
  STDIN,
} from "../common/protocol";

const NO_SUCH_FILE = 44;

type Instance = Parameters<WASI["start"]>[0];

let program: WebAssembly.Module;

async function run(input: string, { limitMs }: CaseOptions): Promise<CaseResult> {
  const file = new File(new TextEncoder().encode(input));
  const [stdin, stdout, stderr] = [new OpenFile(file), new Output(limitMs), new Output()];
  const print = (bytes: Uint8Array): void => {
    stdout.add(bytes);
    if (stdout.isFlooded) throw new Error("flooded");
  };
  const root = new PreopenDirectory("/", new Map([["dev", new Directory([["stdin", file]])]]));
  const streams = [stdin, new ConsoleStdout(print), new ConsoleStdout((bytes) => stderr.add(bytes)), root];
  const wasi = new WASI(["main"], [], streams, { debug: false });

  let missing: string | undefined;
  const system = {
    ...wasi.wasiImport,
    path_open(folder: number, flags: number, at: number, length: number, ...rest: unknown[]): unknown {
      const path = new TextDecoder().decode(new Uint8Array(instance.exports.memory.buffer, at, length));
      if (STDIN.test(path)) return wasi.wasiImport.path_open?.(folder, flags, at, length, ...rest);
      missing ??= path;
      return NO_SUCH_FILE;
    },
    // A failed freopen closes its stream. Going on with no input could only loop or crash.
    fd_close(stream: number): unknown {
      if (missing && stream <= 1) throw new Error("closed");
      return wasi.wasiImport.fd_close?.(stream);
    },
  };
  const instance = (await WebAssembly.instantiate(program, { wasi_snapshot_preview1: system })) as unknown as Instance;

  let fault: string | undefined;
  try {
    const code = wasi.start(instance);
    if (code !== 0) fault = `exit code ${code}`;
  } catch (error) {
    fault = String(error);
  }

  // Trying a file and then falling back on standard input is fine.
  if (missing && (stdin.file_pos === 0n || !stdout.text)) return { outcome: { kind: "missingFile", text: missing } };
  if (stdout.isFlooded) return { outcome: { kind: "flooded", text: stdout.text } };
  if (fault === undefined) return { outcome: { kind: "printed", text: stdout.text } };
  const { byteLength } = instance.exports.memory.buffer;
  if (stderr.text.includes("bad_alloc") || byteLength > MOST_MEMORY * 0.9) return refusedMemory(byteLength);
  const failure = crashed(`${fault}\n${stderr.text}`);
  return stderr.text.includes("unsupported: ") ? { ...failure, caveat: "unsupported" } : failure;
}

expose({
  async load(module) {
    program = module;
  },
  run,
} satisfies ProgramWorker<WebAssembly.Module>);
