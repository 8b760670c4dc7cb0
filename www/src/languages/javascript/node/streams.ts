import type { Basics } from "./basics";
import type { Handler } from "./host";
import type { Loop } from "./loop";

/** Streams, and `readline` over them. As from a pipe, all of the input comes in one piece. */
export function makeStreams({ partial, Emitter, bytes, textOf }: Basics, loop: Loop) {
  /** `take` gives whatever has not yet been read. */
  function readable(take: () => string, encoding?: unknown) {
    const emitter = new Emitter();
    let [isStarted, isPaused, isEnded] = [false, false, false];
    const read = (): unknown => {
      const text = take();
      return text === "" ? null : encoding ? text : bytes(text);
    };
    function deliver(): void {
      isStarted = false;
      if (isPaused || isEnded) return;
      const isPulled = stream.emit("readable");
      const chunk = isPulled ? null : read();
      if (chunk) stream.emit("data", chunk);
      loop.whenRead(() => {
        if (isEnded) return;
        isEnded = true;
        for (const name of ["readable", "end", "close"]) stream.emit(name);
      });
    }
    function resume(): unknown {
      if (!isStarted) loop.whenRead(deliver);
      [isStarted, isPaused] = [true, false];
      return stream;
    }
    function pause(): unknown {
      isPaused = true;
      return stream;
    }
    const stream: InstanceType<typeof Emitter> = partial(
      Object.assign(emitter, {
        ...{ fd: 0, read, resume, pause, destroy: pause },
        setEncoding(given: string): unknown {
          encoding = given;
          return stream;
        },
        async *[Symbol.asyncIterator]() {
          await new Promise<void>(loop.whenRead);
          const chunk = read();
          if (chunk) yield chunk;
        },
      }),
    );
    emitter.on("newListener", (name) => (name === "data" || name === "readable") && resume());
    return stream;
  }

  function writable(fd: number, put: (text: string) => void) {
    function write(chunk: unknown, ...rest: unknown[]): boolean {
      put(textOf(chunk));
      const done = rest.at(-1);
      if (typeof done === "function") loop.nextTick(done as Handler);
      return true;
    }
    const end = (...all: unknown[]) => (typeof all[0] === "function" ? write("", ...all) : write(all[0] ?? "", ...all));
    return partial(Object.assign(new Emitter(), { fd, write, end }));
  }

  interface Ends {
    input: ReturnType<typeof readable>;
    output?: ReturnType<typeof writable>;
    prompt?: string;
  }

  function createInterface(first: Ends | Ends["input"], second?: Ends["output"]) {
    let { input, output, prompt = "> " }: Ends = "input" in first ? first : { input: first, output: second };
    let answer: Handler | undefined;
    let isClosed = false;
    const reader = Object.assign(new Emitter(), {
      ...{ input, output },
      close(): void {
        isClosed = true;
        input.off("end", reader.close);
        reader.emit("close");
        reader.removeAllListeners("close");
      },
      question(query: string, ...rest: unknown[]): Promise<unknown> {
        if (isClosed) throw new Error("readline was closed");
        output?.write(query);
        const given = rest.find((value) => typeof value === "function") as Handler | undefined;
        return new Promise((resolve) => {
          answer ??= given ?? resolve;
        });
      },
      setPrompt(text: string): void {
        prompt = text;
      },
      prompt: () => void output?.write(prompt),
      pause() {},
      resume() {},
      [Symbol.asyncIterator]() {
        const lines: unknown[] = [];
        let wake = (): void => {};
        reader.on("line", (line) => lines.push(line) && wake()).on("close", () => wake());
        return (async function* () {
          while (lines.length > 0 || !isClosed) {
            if (lines.length > 0) yield lines.shift();
            else await new Promise<void>((resolve) => (wake = resolve));
          }
        })();
      },
    });
    input.on("end", reader.close).on("data", (chunk) => {
      if (isClosed) return;
      for (const line of String(chunk).replace(/\n$/, "").split("\n")) {
        const asked = answer;
        answer = undefined;
        if (asked) asked(line);
        else reader.emit("line", line);
      }
    });
    return partial(reader);
  }

  return { readable, writable, createInterface };
}

export type Streams = ReturnType<typeof makeStreams>;
