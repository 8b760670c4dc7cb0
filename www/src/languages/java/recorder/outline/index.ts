/** Reads a program's class files before it runs: the outline of its recording, and where each event is to be written. */

import type { Outline } from "malpan-watch/malpan_watch.js";
import type { Gap } from "../../../common/news";
import {
  type ClassFile,
  type Code,
  decode,
  findField,
  type Instruction,
  isStatic,
  type JavaClass,
  Gap as Lack,
  type Loader,
  type Method,
  type Pool,
  parseCode,
  type Variable,
} from "../../machine/inspect";
import { functionName, headingLine, idOf, isOwnField, isOwnMethod, lambdaArity, memberName } from "../members";
import { covers, Locals } from "./locals";
import { GETSTATIC, loadedSlot, storedSlot } from "./opcodes";
import { followOperands } from "./operands";
import { splitIntoSites } from "./statements";

const MOST_SITES = (1 << 14) - 1;

/** One method's part of the outline. All numbers are indices into that. */
export interface Plan {
  function: number;
  locals: Locals;
  variables: Map<Variable, number>;
  /** By the place where each begins, with the variable that it declares anew on each turn of a loop. */
  sites: Map<number, { site: number; declares?: number }>;
}

/** What needs a class that the library lacks can never run. */
function unlessLacking<T>(find: () => T): T | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof Lack) return undefined;
    throw error;
  }
}

export class Survey {
  readonly outline: Outline = { functions: [], variables: [], sites: [] };
  readonly gaps: Gap[] = [];
  /** Both by `idOf`. */
  readonly globals = new Map<string, number>();
  readonly plans = new Map<string, Plan>();
  readonly #source: string[];

  constructor(
    readonly loader: Loader,
    readonly entry: string,
    source: string,
  ) {
    this.#source = source.split(/\r\n?|\n/);
    const names = new Set([entry, ...loader.program.keys()]);
    const classes = [...names].flatMap((name): JavaClass | [] => unlessLacking(() => loader.load(name)) ?? []);
    for (const field of classes.flatMap(({ fields }) => [...fields.values()])) {
      if (!isStatic(field) || !isOwnField(field)) continue;
      this.globals.set(idOf(field), this.outline.variables.push({ name: memberName(field, entry) }) - 1);
    }
    for (const { methods } of classes) for (const method of methods.values()) this.#addMethod(method);
  }

  #addMethod(method: Method): void {
    const { functions, sites } = this.outline;
    const { pool } = method.owner.file as ClassFile;
    const attribute = method.attributes.get("Code");
    if (!attribute) return;
    const code = parseCode(attribute, pool);
    const instructions = decode(code.bytes);
    if (code.lines.size === 0 || !isOwnMethod(method, instructions.length)) return;

    const locals = new Locals(instructions, code);
    const operands = followOperands(instructions, code, pool);
    const stretches = splitIntoSites(instructions, code, operands, locals);
    let [line = 0] = code.lines.values();
    const heading = { name: functionName(method, this.entry), line: headingLine(method, line, this.#source) };
    if (sites.length + stretches.length > MOST_SITES) {
      this.gaps.push({ kind: "function", ...heading });
      return;
    }

    const plan: Plan = { function: functions.push(heading) - 1, locals, variables: new Map(), sites: new Map() };
    this.plans.set(idOf(method), plan);
    for (const [index, [first]] of stretches.entries()) plan.sites.set(first?.pc ?? 0, { site: sites.length + index });
    this.#addLocals(method, code, plan);
    const sources = new Map<number, number[]>();
    for (const stretch of stretches) {
      line = code.lines.get(stretch[0]?.pc ?? 0) ?? line;
      const telling = stretch.filter((it) => operands.used.has(it) || storedSlot(it) !== undefined);
      sites.push({ line, reads: this.#reads(telling, plan, pool, sources) });
    }
  }

  #addLocals(method: Method, code: Code, plan: Plan): void {
    const written = code.variables.filter(({ name }) => !/^(this|val)\$/.test(name));
    const inOrder = written.toSorted((a, b) => a.start - b.start || a.slot - b.slot);
    const given = inOrder.filter(({ start }) => start === 0);
    const parameters = given.slice(given.length - (lambdaArity(method) ?? given.length));
    for (const variable of inOrder) {
      const index = this.outline.variables.length;
      plan.variables.set(variable, index);
      this.outline.variables.push({
        name: variable.name,
        owner: plan.function,
        isParameter: parameters.includes(variable),
        scope: given.includes(variable) ? undefined : declare(variable, index, plan),
      });
    }
  }

  /**
   * `instructions` are one site's stores, and its loads that are used. A for-each loop keeps what it goes through in
   * slots that have no names. `sources` has the variables that each of those was made from.
   */
  #reads(instructions: Instruction[], plan: Plan, pool: Pool, sources: Map<number, number[]>): number[] {
    const reads = new Set<number>();
    const readBy = (it: Instruction): number | number[] | undefined => {
      if (it.opcode === GETSTATIC) return this.#globalAt(pool, it.operand);
      const slot = loadedSlot(it) ?? -1;
      const variable = plan.locals.at(slot, it.pc);
      return variable ? plan.variables.get(variable) : sources.get(slot);
    };
    for (const it of instructions) {
      for (const variable of [readBy(it) ?? []].flat()) reads.add(variable);
      const slot = storedSlot(it);
      if (slot !== undefined && loadedSlot(it) === undefined) sources.set(slot, [...reads]);
    }
    return [...reads];
  }

  #globalAt(pool: Pool, index: number): number | undefined {
    const { owner, name } = pool.member(index);
    if (!this.loader.program.has(owner)) return undefined;
    return unlessLacking(() => this.globals.get(idOf(findField(this.loader.load(owner), name))));
  }
}

/** Gives the sites at which a variable exists. Its range in the class file begins only after its declaration. */
function declare(variable: Variable, index: number, { sites, locals }: Plan): [number, number] {
  const within = [...sites].filter(([pc]) => covers(variable, pc)).map(([, it]) => it);
  const home = [...sites].findLast(([pc]) => pc < variable.start)?.[1];
  if (home && locals.declarations.has(variable) && home.declares === undefined) {
    if (locals.isRedeclared(variable)) home.declares = index;
    within.unshift(home);
  }
  return [within[0]?.site ?? 1, within.at(-1)?.site ?? 0];
}
