/** Adds the recorder's hooks to a program's IR, and draws up the plan by which the recorder understands them. */

import { RENAMED } from "../names";
import { DECLARE_GLOBALS, type Plan } from "../record/plan";
import { codeOf } from "../text";
import type { Node } from "./debug";
import { Edits } from "./edits";
import { type Definition, type Module, readModule } from "./ir";
import { withOnlyLines } from "./lines";
import { readsOf } from "./reads";
import { RESULT_DEFINITION, reportReturns } from "./results";
import { sitesOf } from "./sites";
import { Statements } from "./statements";
import { isClosure, Types } from "./types";
import { reportDoubtfulReads } from "./unset";
import { Variables } from "./variables";
import { reportLifetimes, reportWrites } from "./writes";

const MOST_SITES = (1 << 14) - 1;

type Own = Definition & { about: Node };

const isOwn = (it: Definition): it is Own =>
  it.about?.isOwn === true && !it.about.has("Artificial") && !it.about.has("Thunk") && it.about.name !== "";

/** `source` is the text that `ir` was compiled from. */
export function instrument(ir: string, source: string): { ir: string; plan: Plan } {
  return new Instrumenter(readModule(ir), source).finish();
}

class Instrumenter {
  #plan: Plan = { outline: { functions: [], variables: [], sites: [] }, storage: [], results: [], gaps: [] };
  #edits = new Edits();
  #code: string;
  #types: Types;
  #statements: Statements;
  #variables: Variables;
  /** The `DISubprogram` of each of the outline's functions. */
  #functions: Node[] = [];

  constructor(
    readonly module: Module,
    source: string,
  ) {
    this.#code = codeOf(source).replaceAll(RENAMED, "");
    this.#types = new Types(this.#code);
    this.#statements = new Statements(source);
    this.#variables = new Variables(this.#plan, this.#types, this.#edits);
  }

  finish(): { ir: string; plan: Plan } {
    const { module } = this;
    const globals = [...module.globals].sort(([, a], [, b]) => a.number("line") - b.number("line"));
    const declarations = globals.flatMap(([symbol, about]) => this.#variables.addGlobal(symbol, about));
    // Clang defines a lambda after the function that it is written in.
    for (const definition of module.definitions.values()) {
      const named = isOwn(definition) ? this.#follow(definition) : new Map();
      reportWrites(definition, named, module, this.#edits);
      const heading = module.lines[definition.at] ?? "";
      module.lines[definition.at] = isOwn(definition) ? withoutPromises(heading) : unoptimised(heading);
    }
    const lines = [
      ...withOnlyLines(this.#edits.apply(module.lines.map(withoutForcedInlining))),
      RESULT_DEFINITION,
      `define void @${DECLARE_GLOBALS}() "wasm-export-name"="${DECLARE_GLOBALS}" {`,
      ...declarations,
      "ret void\n}",
    ];
    return { ir: lines.join("\n"), plan: this.#plan };
  }

  /** Gives the slots of its variables. */
  #follow(definition: Own): Map<string, number> {
    const { body, about } = definition;
    const [{ outline, gaps }, edits] = [this.#plan, this.#edits];
    const [sites, first] = [sitesOf(body, this.#statements), outline.sites.length];
    const heading = this.#heading(about);
    if (first + sites.length > MOST_SITES) {
      gaps.push({ kind: "function", name: heading.name, line: heading.line });
      return new Map();
    }
    const index = outline.functions.push(heading) - 1;
    this.#functions.push(about);
    if (body[0]) edits.before(body[0], edits.call("enter", index));

    const names = this.#variables.addLocals(definition, index, (declaration, block) => {
      const from = sites.findIndex(({ instructions }) => instructions.includes(declaration));
      const to = sites.findLastIndex(({ scopes }) => block && scopes.has(block));
      return block === about || from < 0 ? undefined : [first + from, first + Math.max(from, to)];
    });
    const reads = readsOf(body, names, this.module);
    for (const { statement, instructions, entrances } of sites) {
      const read = new Set(instructions.flatMap((instruction) => reads.get(instruction) ?? []));
      const site = outline.sites.push({ line: statement.line, reads: [...read] }) - 1;
      for (const [entrance, isRepeating] of entrances) edits.before(entrance, edits.call("reach", site, +isRepeating));
    }
    reportLifetimes(definition, edits);
    reportDoubtfulReads(body, sites, this.module, edits);
    this.#plan.results.push(reportReturns(definition, this.module, this.#types, edits));
    return names.addresses;
  }

  #heading(about: Node): { name: string; line: number; parent?: number } {
    const line = about.number("line");
    if (!isClosure(about.child("scope"))) return { name: about.name, line };
    const name = /(\w+)\s*=\s*\[/.exec(this.#code.split("\n")[line - 1] ?? "")?.[1] ?? "lambda";
    const parent = about.scopes.map((scope) => this.#functions.indexOf(scope)).find((index) => index >= 0);
    return { name, line, parent };
  }
}

/** The hooks look at memory which the optimiser was told that nobody else would. */
const withoutPromises = (heading: string): string => heading.replace(/ (noalias|dead_on_return)\b/g, "");

/** With hooks in them, the library's templates no longer melt away when inlined, and optimising them takes minutes. */
const unoptimised = (heading: string): string => heading.replace(/ #\d+/, " noinline optnone$&");

const withoutForcedInlining = (line: string): string =>
  line.startsWith("attributes ") ? line.replace(/ (alwaysinline|optsize|minsize)\b/g, " nounwind") : line;
