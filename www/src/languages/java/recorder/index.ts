/** Observes a machine, and writes the recording of its one run. */

import type { Tap } from "../../common/news";
import { ABSENT, Op, Tape, THROWN } from "../../common/tape";
import type { Ending } from "../machine";
import {
  type Field,
  type Hooks,
  type JavaClass,
  JavaObject,
  type Method,
  type Observer,
  parseDescriptor,
  type Reference,
  type Scope,
  type Value,
  type Variable,
} from "../machine/inspect";
import { idOf } from "./members";
import type { Plan, Survey } from "./outline";
import { Values } from "./values";
import { ifTagged } from "./values/copy";

const NONE = -1;

export class Recorder implements Observer {
  readonly #tape: Tape;
  readonly #values: Values;
  #depth = 0;
  #hasEnded = false;
  /** The variable that this step is to declare. Until it has, what an earlier turn of a loop left there is void. */
  #declaring = NONE;

  constructor(
    readonly survey: Survey,
    tap: Tap,
  ) {
    this.#tape = new Tape((news) => this.#hasEnded || tap(news), survey.outline);
    for (const gap of survey.gaps) tap({ kind: "gap", gap });
    const unknown = new Set<string>();
    this.#values = new Values(this.#tape, (name) => {
      if (!unknown.has(name)) tap({ kind: "gap", gap: { kind: "variable", name } });
      unknown.add(name);
    });
  }

  hooks(method: Method, scope: Scope): Hooks {
    const { wrote, wroteCell } = this.#values;
    const storeField = (target: string): string => ifTagged(target, scope.call(wrote, target));
    if (!method.owner.isProgram) return { storeField, storeElement: storeField };
    const plan = this.survey.plans.get(idOf(method));
    return {
      storeField,
      storeElement: (array, index) => ifTagged(array, scope.call(wroteCell, array, index)),
      storeStatic: (field, value) => this.#setSource(scope, this.#globalOf(field), field.descriptor, value),
      ...(plan && this.#stepHooks(method, plan, scope)),
    };
  }

  prepared({ isProgram, fields, statics }: JavaClass): void {
    for (const field of isProgram ? fields.values() : []) {
      const variable = this.#globalOf(field);
      if (variable === undefined) continue;
      this.#set(variable, this.#values.encoder(field.descriptor)(statics[field.key] as Value));
    }
  }

  wrote(array: Reference): void {
    this.#values.wrote(array);
  }

  print(bytes: Uint8Array): void {
    this.#tape.print(bytes);
  }

  /** The stack may have run out in the middle of an event, so the step that overflowed is not kept. */
  finish({ kind }: Ending): void {
    if (kind === "overflowed") this.#tape.dropStep();
    else this.#endStep();
    this.#close();
  }

  #stepHooks(method: Method, plan: Plan, scope: Scope): Hooks {
    const { result } = parseDescriptor(method.descriptor);
    const set = (variable: Variable | undefined, value: string): string =>
      variable ? this.#setSource(scope, plan.variables.get(variable), variable.descriptor, value) : "";
    return {
      enter: (parameters) => {
        const sets = parameters.map(({ slot, value }) => set(plan.locals.at(slot, 0), value));
        return `${scope.call(this.#enter, plan.function)};${sets.join("")}`;
      },
      reach: (pc) => {
        const found = plan.sites.get(pc);
        return found ? `${scope.call(this.#step, found.site, found.declares ?? NONE)};` : "";
      },
      storeLocal: (slot, kind, value, pc) =>
        plan.locals
          .setBy(slot, kind, pc)
          .map((variable) => set(variable, value))
          .join(""),
      leave: (value) => `${scope.call(this.#leave, value ? scope.call(this.#values.encoder(result), value) : ABSENT)};`,
      unwind: (thrown) => `${scope.call(this.#unwind, thrown)};`,
    };
  }

  #globalOf(field: Field): number | undefined {
    return this.survey.globals.get(idOf(field));
  }

  #setSource(scope: Scope, variable: number | undefined, descriptor: string, value: string): string {
    if (variable === undefined) return "";
    return `${scope.call(this.#set, variable, scope.call(this.#values.encoder(descriptor), value))};`;
  }

  readonly #step = (site: number, declares: number): void => {
    this.#endStep();
    this.#tape.step(site);
    this.#declaring = declares;
  };

  readonly #enter = (callee: number): void => {
    this.#endStep();
    this.#tape.enter(callee);
    this.#depth++;
  };

  readonly #leave = (result: number): void => {
    this.#endStep();
    this.#tape.event(Op.leave);
    this.#tape.word(result);
    this.#depth--;
  };

  /** What the machine itself throws ends the run where it is. */
  readonly #unwind = (thrown: unknown): void => {
    if (!(thrown instanceof JavaObject)) return;
    this.#leave(THROWN);
    // To describe the exception may run more of the program, which would hide the line that threw.
    if (this.#depth === 0) this.#close();
  };

  readonly #set = (variable: number, word: number): void => {
    if (variable === this.#declaring) this.#declaring = NONE;
    this.#tape.event(Op.set, variable);
    this.#tape.word(word);
  };

  #endStep(): void {
    if (this.#declaring !== NONE) this.#set(this.#declaring, ABSENT);
    this.#values.settle();
  }

  #close(): void {
    this.#tape.flush();
    this.#hasEnded = true;
  }
}
