/** The part of Node that solutions use. */

export interface Host {
  input: string;
  stdinPattern: string;
  print(text: string): void;
  exit(code: number): void;
}

type Handler = (...values: unknown[]) => void;

/**
 * Sets up the globals, and returns a function that runs the next event and says whether there was one.
 * Its text is evaluated inside QuickJS, so it may use nothing from outside its own body.
 */
export function installNode(host: Host): () => boolean {
  const events: (() => void)[] = [];
  const later = (handler: Handler, _delay?: number, ...values: unknown[]): number =>
    events.push(() => handler(...values));
  const fail = (message: string, extra: object): never => {
    throw Object.assign(new Error(message), extra);
  };

  class Emitter {
    #handlers = new Map<string, Handler[]>();
    on(name: string, handler: Handler): this {
      this.#handlers.set(name, [...(this.#handlers.get(name) ?? []), handler]);
      return this;
    }
    addListener = this.on;
    off(name: string, handler: Handler): this {
      this.#handlers.set(name, this.#handlers.get(name)?.filter((other) => other !== handler) ?? []);
      return this;
    }
    once(name: string, handler: Handler): this {
      const first: Handler = (...values) => {
        this.off(name, first);
        handler.apply(this, values);
      };
      return this.on(name, first);
    }
    emit(name: string, ...values: unknown[]): void {
      for (const handler of this.#handlers.get(name) ?? []) handler.apply(this, values);
    }
  }

  // Every input is ASCII, so bytes and characters are one.
  class Buffer extends Uint8Array {
    static alloc = (size: number): Buffer => new Buffer(size);
    static concat = (parts: Buffer[]): Buffer => new Buffer(parts.flatMap((part) => [...part]));
    override toString(_encoding?: string, start?: number, end?: number): string {
      return Array.from(this.subarray(start, end), (byte) => String.fromCharCode(byte)).join("");
    }
  }
  const encoded = (text: string, encoding: unknown): string | Buffer =>
    encoding ? text : new Buffer(Array.from(text, (character) => character.charCodeAt(0)));

  let unread = host.input;
  const take = (length = unread.length): string => {
    const taken = unread.slice(0, length);
    unread = unread.slice(length);
    return taken;
  };
  const isStdin = (path: unknown): boolean => path === 0 || new RegExp(host.stdinPattern).test(String(path));
  const open = (path: unknown): number => (isStdin(path) ? 0 : fail(`ENOENT: ${path}`, { missingFile: String(path) }));
  const write = (stream: unknown, text: unknown): void => {
    if (stream === 1 || stream === "/dev/stdout") host.print(String(text));
    else if (stream !== 2) open(stream);
  };
  const fs = {
    existsSync: isStdin,
    openSync: open,
    readFileSync(path: unknown, encoding?: unknown): string | Buffer {
      open(path);
      return encoded(take(), encoding);
    },
    readFile: (path: unknown, ...rest: unknown[]) =>
      later(rest.pop() as Handler, 0, null, fs.readFileSync(path, rest[0])),
    readSync(_stream: number, into: Buffer, offset = 0, length = into.length - offset): number {
      const bytes = encoded(take(length), undefined) as Buffer;
      into.set(bytes, offset);
      return bytes.length;
    },
    createReadStream(path: unknown): Emitter {
      open(path);
      return stdin;
    },
    writeSync: write,
    writeFileSync: write,
  };

  let stdinEncoding: string | undefined;
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    setEncoding(encoding: string): Emitter {
      stdinEncoding = encoding;
      return stdin;
    },
    resume: (): Emitter => stdin,
    pause: (): Emitter => stdin,
    read: () => (unread ? encoded(take(), stdinEncoding) : null),
    async *[Symbol.asyncIterator]() {
      yield encoded(take(), stdinEncoding);
    },
  });
  later(() => stdin.emit("readable"));
  later(() => stdin.emit("data", encoded(host.input, stdinEncoding)));
  later(() => stdin.emit("end"));

  function createInterface(): Emitter {
    const lines = host.input.split("\n").slice(0, -1);
    const questions: Handler[] = [];
    let [isOpen, isIterated] = [true, false];
    const reader = Object.assign(new Emitter(), {
      close(): void {
        if (!isOpen) return;
        isOpen = false;
        reader.emit("close");
      },
      question: (_prompt: string, answer?: Handler) => new Promise((resolve) => questions.push(answer ?? resolve)),
      setPrompt() {},
      prompt() {},
      pause() {},
      [Symbol.asyncIterator]() {
        isIterated = true;
        return (async function* () {
          yield* lines;
        })();
      },
    });
    for (const line of lines) later(() => (questions.shift() ?? ((line) => reader.emit("line", line)))(line));
    later(() => isIterated || reader.close());
    return reader;
  }

  const show = (value: unknown): string => {
    if (typeof value === "bigint") return `${value}n`;
    if (Array.isArray(value)) return `[ ${value.map(show).join(", ")} ]`;
    return Object.is(value, -0) ? "-0" : String(value);
  };
  const format = (...values: unknown[]): string => {
    if (typeof values[0] === "string" && values.length > 1) {
      const template = String(values.shift());
      values.unshift(template.replace(/%[sdi]/g, (mark) => (values.length > 0 ? show(values.shift()) : mark)));
    }
    return values.map(show).join(" ");
  };
  const log = (...values: unknown[]): void => host.print(`${format(...values)}\n`);
  const ignore = (): void => {};
  const clone = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(clone);
    if (value instanceof Set || value instanceof Map) return Reflect.construct(value.constructor, [clone([...value])]);
    if (ArrayBuffer.isView(value)) return Reflect.construct(value.constructor, [value]);
    return value instanceof Object ? Object.fromEntries(clone(Object.entries(value)) as [string, unknown][]) : value;
  };

  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    stdin,
    stdout: { fd: 1, write: (text: unknown) => write(1, text) },
    stderr: { fd: 2, write: ignore },
    nextTick: (handler: Handler, ...values: unknown[]) => Promise.resolve().then(() => handler(...values)),
    cwd: () => "/",
    exit(code = 0): never {
      process.emit("exit", code);
      host.exit(code);
      return fail("exit", {});
    },
  });

  const join = (...parts: string[]): string => parts.findLast((part) => part.startsWith("/dev")) ?? parts.join("/");
  const modules: Record<string, object> = {
    fs,
    process,
    readline: { createInterface },
    "readline/promises": { createInterface },
    path: { join, resolve: join },
    os: { EOL: "\n", platform: () => "linux" },
    util: { format },
    events: Emitter,
  };
  const module = { exports: {} };
  const require = (name: string): object =>
    modules[name.replace(/^node:/, "")] ?? fail(`Cannot find module '${name}'`, { unsupported: true });

  Object.assign(globalThis, {
    require: Object.assign(require, { main: module }),
    console: { log, info: log, debug: log, error: ignore, warn: ignore, time: ignore, assert: ignore },
    structuredClone: clone,
    ...{ module, exports: module.exports, process, Buffer, global: globalThis, __dirname: ".", __filename: "main.js" },
    ...{ setTimeout: later, setImmediate: later, queueMicrotask: process.nextTick },
  });

  return () => {
    const event = events.shift();
    if (event) event();
    else process.emit("exit", 0);
    return event !== undefined;
  };
}
