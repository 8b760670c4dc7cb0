/** The files that a program sees: standard input, those that are fed with it, and any that it creates. */

import { File, OpenFile, PreopenDirectory, type WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { STDIN } from "../common/protocol";
import { type Place, placeOf } from "./checks";

export type Opening = Place & { name: string };

/** Takes anything and keeps nothing, so that a log written to a file costs no memory. */
class Sink extends OpenFile {
  constructor(readonly onWrite: () => void) {
    super(new File([]));
  }

  override fd_write(data: Uint8Array): { ret: number; nwritten: number } {
    this.onWrite();
    return { ret: 0, nwritten: data.length };
  }
}

export class Files {
  readonly root = new PreopenDirectory("/", new Map());
  readonly stdin: OpenFile;
  /** The first that was to be read and is not there. */
  missing: Opening | undefined;
  /** The first that was written to. */
  written: Opening | undefined;
  #input: File;
  #readers: OpenFile[] = [];

  constructor(
    input: string,
    readonly fed: string[],
    /** Whether the program has any way to fall back on standard input. */
    readonly knowsStdin: boolean,
  ) {
    this.#input = new File(new TextEncoder().encode(input));
    this.stdin = this.#reader();
  }

  get hasReadInput(): boolean {
    return this.#readers.some((reader) => reader.file_pos > 0n);
  }

  /** The system calls that differ from the shim's. */
  imports(system: WASI): WASI["wasiImport"] {
    return {
      path_open: (_folder, _lookup, at: number, length: number, flags: number, _rights, _kept, _mode, out: number) => {
        const { buffer } = system.inst.exports.memory;
        const name = new TextDecoder().decode(new Uint8Array(buffer, at, length));
        const stream = /^dev\/std(out|err)$/.test(name)
          ? system.fds[name.endsWith("out") ? 1 : 2]
          : this.#open(name, (flags & wasi.OFLAGS_CREAT) !== 0);
        if (!stream) return wasi.ERRNO_NOENT;
        new DataView(buffer).setUint32(out, system.fds.push(stream) - 1, true);
        return wasi.ERRNO_SUCCESS;
      },
      // A failed freopen closes its stream. Going on with no input could only loop or crash.
      fd_close: (stream: number) => {
        if (stream === 0 && this.missing && !this.hasReadInput) throw new Error("no input");
        return system.wasiImport.fd_close?.(stream);
      },
    };
  }

  #open(name: string, creates: boolean): OpenFile | undefined {
    if (STDIN.test(name) || this.fed.includes(name)) return this.#reader();
    const opening = { name, ...placeOf() };
    if (creates) return new Sink(() => (this.written ??= opening));
    this.missing ??= opening;
    if (!this.knowsStdin && !this.hasReadInput) throw new Error("no input");
    return undefined;
  }

  #reader(): OpenFile {
    const reader = new OpenFile(this.#input);
    this.#readers.push(reader);
    return reader;
  }
}
