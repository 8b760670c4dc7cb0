/** Enters the learner's variables in the plan, and has the program say where each one is when it comes into being. */

import type { Variable } from "malpan-watch/malpan_watch.js";
import { type Plan, type Storage, UNKNOWN_TYPE } from "../record/plan";
import type { Node } from "./debug";
import type { Edits } from "./edits";
import { type Definition, type Instruction, valueIn } from "./ir";
import type { Names } from "./reads";
import { bare, hasUnknownPart, isClosure, isReference, isWorthShowing, membersOf, type Types, targetOf } from "./types";

/** The first and the last site of a variable that is declared at `declaration`, inside `block`. */
type ScopeOf = (declaration: Instruction, block: Node | undefined) => Variable["scope"];

/** From its slot: perhaps through a pointer, and then perhaps to a part, as for `auto &[a, b]`. */
const WAY_TO_VARIABLE = /^!DIExpression\((DW_OP_deref)?(?:, )?(?:DW_OP_plus_uconst, (\d+))?\)$/;
const CONSTRUCTOR = /C[12][EI]/;

/** Not what the compiler or `mend.ts` has added, nor the arguments of `main`. */
function isShown(variable: Node): boolean {
  const { name } = variable;
  if (!name || name === "_vtable$" || name.endsWith("__zero")) return false;
  if (variable.has("Artificial") && name !== "this") return false;
  if (variable.field("arg") && variable.child("scope")?.name === "main") return false;
  return isWorthShowing(variable.child("type"));
}

export class Variables {
  readonly globals = new Map<string, number>();

  constructor(
    readonly plan: Plan,
    readonly types: Types,
    readonly edits: Edits,
  ) {}

  /** The lines that declare it. A static local is shown among the globals, since it outlives its calls. */
  addGlobal(symbol: string, about: Node): string[] {
    if (!about.isOwn || !isShown(about)) return [];
    const home = about.scopes.find(({ kind }) => kind === "DISubprogram");
    const name = home ? `${home.name}::${about.name}` : about.name;
    const type = this.types.ofNamed(about.name, about.child("type"));
    const variable = this.#add({ name, isParameter: false }, { type, origin: "given", line: about.number("line") });
    this.globals.set(symbol, variable);
    return [this.edits.call("declare", variable, `ptr ${symbol}`)];
  }

  addLocals(definition: Definition, owner: number, scopeOf: ScopeOf): Names {
    const names: Names = { addresses: new Map(this.globals), captures: [] };
    for (const declaration of definition.body.filter(({ opcode }) => opcode === "dbg_declare")) {
      const [slot, about] = [
        valueIn(declaration.operands[0]),
        declaration.location?.debug.node(declaration.operands[1]),
      ];
      const target = bare(targetOf(about?.child("type")));
      if (about?.name.startsWith("__vla_expr")) this.#reportExtent(declaration, slot);
      if (about?.name === "this" && isClosure(target)) names.captures = this.#addCaptures(declaration, target, owner);
      if (!about || !isShown(about)) continue;

      const scope = scopeOf(declaration, about.child("scope"));
      const variable = this.#addLocal(definition, declaration, about, { owner, scope });
      // The code reaches a result, or a copy that its caller made, by the argument rather than through the slot.
      const argument = slot === "%result.ptr" ? "%agg.result" : slot.replace(".indirect_addr", "");
      names.addresses.set(slot, variable).set(argument, variable);
    }
    return names;
  }

  #addLocal({ body, symbol }: Definition, declaration: Instruction, about: Node, where: Partial<Variable>): number {
    const { name } = about;
    const [slot, declared] = [valueIn(declaration.operands[0]), about.child("type")];
    const [way, isIndirect, offset] = WAY_TO_VARIABLE.exec(declaration.operands[2] ?? "") ?? [];
    const [isParameter, isThis] = [about.number("arg") > 0, name === "this" && about.has("Artificial")];
    const isAlias = isThis || isReference(declared);

    let origin: Storage["origin"] = isParameter ? "given" : "fresh";
    if (isAlias || (isIndirect && !isParameter)) origin = isThis && CONSTRUCTOR.test(symbol) ? "unbuilt" : "alias";
    if (slot === "%result.ptr" || slot === "%agg.result") origin = "result";
    let type = isAlias ? this.types.of(targetOf(declared)) : this.types.ofNamed(name, declared);
    if (!way || (isAlias && (isIndirect || offset))) type = UNKNOWN_TYPE;
    const variable = this.#add({ ...where, name, isParameter }, { type, origin, line: about.number("line") });

    const holdsAddress = isAlias || Boolean(isIndirect);
    // A reference is declared before it is bound.
    const binding = body.find(({ opcode, operands }) => opcode === "store" && valueIn(operands[1]) === slot);
    const ready = holdsAddress && binding && binding.at > declaration.at ? binding : declaration;
    this.edits.after(ready, ...this.#declare(variable, slot, holdsAddress, Number(offset ?? 0)));
    if (origin === "fresh") this.#startAtZero(body, slot);
    return variable;
  }

  /** A lambda's copy is a variable of its own. What it takes by reference is that of the function around it. */
  #addCaptures(declaration: Instruction, closure: Node | undefined, owner: number): Names["captures"] {
    const { functions, variables } = this.plan.outline;
    return membersOf(closure).map((member) => {
      const [name, type] = [member.name.replace(/^__this$/, "this"), member.child("baseType")];
      if (!name || !isWorthShowing(type)) return undefined;
      if (isReference(type) || name === "this") {
        const outer = variables.findLastIndex((it) => it.name === name && it.owner === functions[owner]?.parent);
        return outer < 0 ? undefined : outer;
      }
      const storage = { type: this.types.ofNamed(name, type), origin: "alias", line: member.number("line") } as const;
      const variable = this.#add({ name, owner, isParameter: false }, storage);
      const slot = valueIn(declaration.operands[0]);
      this.edits.after(declaration, ...this.#declare(variable, slot, true, member.number("offset") / 8));
      return variable;
    });
  }

  #add(variable: Variable, storage: Storage): number {
    if (hasUnknownPart(storage.type))
      this.plan.gaps.push({ kind: "variable", name: variable.name, line: storage.line });
    this.plan.storage.push(storage);
    return this.plan.outline.variables.push(variable) - 1;
  }

  #declare(variable: number, slot: string, holdsAddress: boolean, offset: number): string[] {
    const [whole, part] = [holdsAddress ? this.edits.name() : slot, this.edits.name()];
    return [
      ...(holdsAddress ? [`${whole} = load ptr, ptr ${slot}`] : []),
      `${part} = getelementptr i8, ptr ${whole}, i32 ${offset}`,
      this.edits.call("declare", variable, `ptr ${part}`),
    ];
  }

  #reportExtent(declaration: Instruction, slot: string): void {
    const length = this.edits.name();
    this.edits.after(declaration, `${length} = load i32, ptr ${slot}`, this.edits.call("extent", `i32 ${length}`));
  }

  /** Unwatched, it would be a wasm local, which starts at zero. A program that forgets to set it may depend on that. */
  #startAtZero(body: Instruction[], slot: string): void {
    const allocation = body.find(({ opcode, result }) => opcode === "alloca" && result === slot);
    const [type = "", next = ""] = allocation?.operands ?? [];
    if (allocation && /^(i\d+|ptr|float|double)$/.test(type) && next.startsWith("align")) {
      this.edits.after(allocation, `store ${type} zeroinitializer, ptr ${slot}`);
    }
  }
}
