import type { Basics } from "./basics";
import type { Handler, Host } from "./host";
import type { Loop } from "./loop";
import type { Streams } from "./streams";

/** `fs`, over the standard streams, the files that are fed the input, and those that the program writes. */
export function makeFiles(host: Host, { partial, bytes, textOf, where, print }: Basics, loop: Loop, streams: Streams) {
  const contents = new Map(host.fed.map((name) => [name, host.input]));
  /** By descriptor. */
  const opened = [host.input, "", ""].map((unread) => ({ name: "", unread }));
  const isStdin = (path: unknown): boolean => new RegExp(host.stdinPattern).test(String(path));

  function openSync(path: unknown, flags = "r"): number {
    if (typeof path === "number") return path;
    const name = String(path);
    const standard = isStdin(name) ? 0 : ["", "/dev/stdout", "/dev/stderr"].indexOf(name, 1);
    if (standard >= 0) return standard;
    if (/^[wa]/.test(flags)) {
      host.writeFile(name, where());
      contents.set(name, flags.startsWith("a") ? (contents.get(name) ?? "") : "");
    }
    const unread = contents.get(name);
    if (unread !== undefined) return opened.push({ name, unread }) - 1;
    host.missFile(name, where());
    const error = new Error(`ENOENT: no such file or directory, open '${name}'`);
    throw Object.assign(error, { code: "ENOENT", errno: -2, syscall: "open", path: name });
  }
  function take(fd: number, length = Infinity): string {
    const file = opened[fd] ?? { unread: "" };
    if (fd === 0) host.readStdin();
    const taken = file.unread.slice(0, length);
    file.unread = file.unread.slice(taken.length);
    return taken;
  }
  function put(fd: number, text: string): void {
    const name = opened[fd]?.name;
    if (fd === 1) print(text);
    else if (fd === 2) host.printError(text);
    else if (name) contents.set(name, contents.get(name) + text);
  }

  const encodingOf = (options: unknown): unknown =>
    options instanceof Object ? Reflect.get(options, "encoding") : options;
  function readFileSync(path: unknown, options?: unknown): unknown {
    const text = take(openSync(path));
    return encodingOf(options) ? text : bytes(text);
  }
  const writeFileSync = (path: unknown, data: unknown): void => put(openSync(path, "w"), textOf(data));
  const appendFileSync = (path: unknown, data: unknown): void => put(openSync(path, "a"), textOf(data));

  type Action = (path: unknown, other: unknown) => unknown;
  const withCallback =
    (action: Action) =>
    (path: unknown, ...rest: unknown[]): void => {
      const done = rest.pop() as Handler;
      try {
        const result = action(path, rest[0]);
        loop.whenRead(() => done(null, result));
      } catch (error) {
        loop.whenRead(() => done(error));
      }
    };
  const withPromise = (action: Action) => (path: unknown, other: unknown) =>
    new Promise((resolve, reject) =>
      withCallback(action)(path, other, (error: unknown, result: unknown) => (error ? reject(error) : resolve(result))),
    );

  const promises = partial({ readFile: withPromise(readFileSync), writeFile: withPromise(writeFileSync) });
  const fs = partial({
    ...{ openSync, readFileSync, writeFileSync, appendFileSync, promises },
    readFile: withCallback(readFileSync),
    writeFile: withCallback(writeFileSync),
    existsSync: (path: unknown): boolean => isStdin(path) || contents.has(String(path)),
    closeSync() {},
    readSync(fd: number, into: Uint8Array, offset: unknown = 0, length?: number): number {
      if (typeof offset !== "number") host.lack();
      const start = Number(offset) || 0;
      const read = bytes(take(fd, length ?? into.length - start));
      into.set(read, start);
      return read.length;
    },
    writeSync(fd: number, data: unknown, offset?: number, length = Infinity): number {
      const part = data instanceof Uint8Array ? data.subarray(offset, (offset ?? 0) + length) : data;
      put(fd, textOf(part));
      return bytes(textOf(part)).length;
    },
    createReadStream(path: unknown, options?: unknown): unknown {
      const fd = openSync(path ?? Reflect.get(Object(options), "fd"));
      return streams.readable(() => take(fd), encodingOf(options));
    },
    createWriteStream(path: unknown): unknown {
      const fd = openSync(path, "w");
      return streams.writable(fd, (text) => put(fd, text));
    },
  });

  return {
    fs,
    stdin: streams.readable(() => take(0)),
    stdout: streams.writable(1, print),
    stderr: streams.writable(2, (text) => host.printError(text)),
  };
}
