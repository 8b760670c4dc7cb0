/**
 * Clang writes text a word at a time, unbuffered, and each write takes a long way through the package's adapters:
 * minutes for the IR of one program. This takes what is written to standard output straight from Clang's memory.
 */

type Write = (stream: number, pieces: number, count: number, written: number) => number;

/** `run` must start its tool and finish before it returns, since the constructor is swapped for that long. */
export function withQuickStdout<T>(run: () => T): [T, Uint8Array<ArrayBuffer>] {
  const { Instance } = WebAssembly;
  let [out, length] = [new Uint8Array(1 << 20), 0];

  function quick(slow: Write, memory: () => ArrayBuffer): Write {
    let [bytes, words] = [new Uint8Array(), new Uint32Array()];
    return (stream, pieces, count, written) => {
      if (stream !== 1) return slow(stream, pieces, count, written);
      if (bytes.length === 0) [bytes, words] = [new Uint8Array(memory()), new Uint32Array(memory())];
      const before = length;
      for (let piece = pieces / 4; piece < pieces / 4 + 2 * count; piece += 2) {
        const [start, size] = [words[piece] ?? 0, words[piece + 1] ?? 0];
        if (length + size > out.length) {
          const larger = new Uint8Array(2 * (length + size));
          larger.set(out);
          out = larger;
        }
        for (let at = start; at < start + size; at++) out[length++] = bytes[at] ?? 0;
      }
      words[written / 4] = length - before;
      return 0;
    };
  }

  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [module, imports]: ConstructorParameters<typeof Instance>) {
      const system = imports?.wasi_snapshot_preview1;
      if (!system?.fd_write) return new Instance(module, imports);
      const fd_write = quick(system.fd_write as Write, () => (instance.exports.memory as WebAssembly.Memory).buffer);
      const instance = new Instance(module, { ...imports, wasi_snapshot_preview1: { ...system, fd_write } });
      return instance;
    },
  });
  try {
    return [run(), out.subarray(0, length)];
  } finally {
    WebAssembly.Instance = Instance;
  }
}
