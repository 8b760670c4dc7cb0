/** Lines to be added to a module of IR. */

import { HOOKS, type Hooks } from "../record/plan";
import type { Instruction } from "./ir";

export class Edits {
  #before = new Map<number, string[]>();
  #after = new Map<number, string[]>();
  #declarations = new Map<string, string>();
  #values = 0;

  before({ at }: Instruction, ...lines: string[]): void {
    this.#before.set(at, [...(this.#before.get(at) ?? []), ...lines]);
  }

  after({ at }: Instruction, ...lines: string[]): void {
    this.#after.set(at, [...(this.#after.get(at) ?? []), ...lines]);
  }

  /** A name for a value of our own. */
  name(): string {
    return `%watch.${this.#values++}`;
  }

  /** The line that calls a hook. An argument that is not a number comes with its type. */
  call(hook: keyof Hooks, ...given: (number | string)[]): string {
    const operands = given.map((operand) => (typeof operand === "number" ? `i32 ${operand}` : operand));
    const types = operands.map((operand) => operand.split(" ")[0]);
    const imported = `"wasm-import-module"="${HOOKS}" "wasm-import-name"="${hook}"`;
    this.#declarations.set(hook, `declare void @watch.${hook}(${types.join(", ")}) nounwind ${imported}`);
    return `call void @watch.${hook}(${operands.join(", ")})`;
  }

  apply(lines: string[]): string[] {
    const edited = lines.flatMap((line, at) => [...(this.#before.get(at) ?? []), line, ...(this.#after.get(at) ?? [])]);
    return [...edited, ...this.#declarations.values()];
  }
}
