/** What the two JavaScript engines have in common: the state of a run, and how it is judged. */

import { Output } from "../common/output";
import { type CaseResult, crashed, STDIN } from "../common/protocol";
import type { Host } from "./node";

/** What a program threw. */
export interface Thrown {
  name?: string;
  message?: string;
  stack?: string;
  missingFile?: string;
  unsupported?: boolean;
}

export function isModule(source: string): boolean {
  return /^\s*import\s.*\bfrom\b/m.test(source);
}

/** As in Node, a script is the body of a function. It starts on line 1, so that messages count right. */
export function wrapped(source: string): string {
  return `(function () {${source.replace(/^#!/, "//")}\n}).call(exports)`;
}

export class Process implements Host {
  readonly stdinPattern = STDIN.source;
  #stdout = new Output();
  #exitCode: number | undefined;

  constructor(readonly input: string) {}

  get mustStop(): boolean {
    return this.#stdout.isFlooded || this.#exitCode !== undefined;
  }

  print(text: string): void {
    if (this.#exitCode === undefined) this.#stdout.add(text);
  }

  exit(code: number): void {
    this.#exitCode ??= code;
  }

  ending(thrown?: Thrown): CaseResult {
    const { text, isFlooded } = this.#stdout;
    if (isFlooded) return { outcome: { kind: "flooded", text } };
    if (this.#exitCode) return crashed(`process.exit(${this.#exitCode})`);
    if (this.#exitCode === 0 || !thrown) return { outcome: { kind: "printed", text } };
    if (thrown.missingFile) return { outcome: { kind: "missingFile", text: thrown.missingFile } };
    const failure = crashed(describe(thrown));
    return thrown.unsupported ? { ...failure, caveat: "unsupported" } : failure;
  }
}

export function describe({ name = "Uncaught", message, stack = "" }: Thrown): string {
  const ownFrames = stack.split("\n").filter((line) => line.includes("main.js"));
  return [`${name}: ${message}`, ...ownFrames.slice(0, 3)].join("\n");
}
