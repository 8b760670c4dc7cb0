/**
 * Turns generated source into a function. The source reaches everything outside itself through names handed out here,
 * so no name or string of a program's is ever part of it.
 */

/** An engine shares one profile between sources that are equal, which makes each of them slower. */
let serial = 0;

export class Scope {
  /** What stack traces call the source. */
  readonly url = `java-code-${serial++}`;
  readonly #names = new Map<unknown, string>();

  /** The name by which the source can reach `value`. */
  name(value: unknown): string {
    let name = this.#names.get(value);
    if (name === undefined) {
      name = `k${this.#names.size}`;
      this.#names.set(value, name);
    }
    return name;
  }

  /** The source of a call. */
  call(target: (...args: never[]) => unknown, ...args: (string | number)[]): string {
    return `${this.name(target)}(${args})`;
  }

  evaluate<T>(expression: string): T {
    const source = `"use strict";return(${expression})\n//# sourceURL=${this.url}`;
    return new Function(...this.#names.values(), source)(...this.#names.keys());
  }
}

/** The line on which an evaluated expression starts: `new Function` puts two before it. */
export const FIRST_LINE = 3;

export function literal(value: number | bigint | null): string {
  const text = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
  return text[0] === "-" ? `(${text})` : text;
}
