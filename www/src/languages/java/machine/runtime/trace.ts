/** Reads the program's own calls off the engine's stack traces, so that knowing the line costs nothing until asked. */

import type { Method } from "../link/model";
import { FIRST_LINE } from "../link/scope";

export interface Frame {
  method: Method;
  line: number;
}

/** How many calls of any kind a trace holds. Firefox's limit is a little higher, and fixed. */
const DEPTH = 100;

/** Begins a row of generated source that stands for a line of Java. */
export const markLine = (line: number | undefined): string => (line === undefined ? "" : `\n/*${line}*/`);

export class Traces {
  readonly #sources = new Map<string, { method: Method; lines: number[] }>();

  constructor() {
    Object.assign(Error, { stackTraceLimit: DEPTH });
  }

  /** `source` is the method's body, at `url`. What comes before its first mark counts as `firstLine`. */
  register(url: string, method: Method, source: string, firstLine: number | undefined): void {
    const lines = source.split("\n").map((row) => Number(/^\/\*(\d+)/.exec(row)?.[1] ?? firstLine));
    this.#sources.set(url, { method, lines });
  }

  /** Innermost first, and none in an engine whose traces do not name generated code. */
  frames(error = new Error()): Frame[] {
    return [...(error.stack ?? "").matchAll(/(java-code-\d+):(\d+)/g)].flatMap(([, url = "", row]) => {
      const source = this.#sources.get(url);
      return source ? { method: source.method, line: source.lines[Number(row) - FIRST_LINE] ?? 0 } : [];
    });
  }

  /** The line that is on the stack most often. Where an overflow strikes is chance, but this is what caused it. */
  recurringLine(overflow: Error): number | undefined {
    const lines = this.frames(overflow).map(({ line }) => line);
    const times = (line: number): number => lines.filter((other) => other === line).length;
    return lines.toSorted((a, b) => times(b) - times(a))[0];
  }

  isDeep(): boolean {
    return this.frames().length > DEPTH * 0.8;
  }
}
