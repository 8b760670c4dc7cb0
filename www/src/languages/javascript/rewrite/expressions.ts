/** Rewrites the expressions that can change something. Each keeps its value, and its order of evaluation. */

import type { AnyNode, AwaitExpression, MemberExpression, VariableDeclaration, YieldExpression } from "acorn";
import { type FunctionNode, isFunction, lineOf, namesIn, unwrapped, writtenBy } from "./tree";
import type { Writer } from "./writer";

/** Through these a program can write behind the recorder's back. */
const BACK_DOORS = /^(Proxy|Function|globalThis|global)$/;

const isNamed = (node: AnyNode, name: RegExp): boolean => node.type === "Identifier" && name.test(node.name);

export class Expressions {
  /** For each member that is about to be written, where its object and its key are to be kept. */
  #places = new Map<AnyNode, { it: string; key: string }>();
  #hasFields: boolean;

  constructor(
    readonly writer: Writer,
    /** For the functions and static blocks that an expression holds. */
    readonly rewriteBody: (node: AnyNode) => string,
  ) {
    this.#hasFields = writer.scopes.nodes.some(({ type }) => type === "PropertyDefinition");
  }

  /** What is added begins with a space, since a keyword may come just before it. */
  rewrite = (node: AnyNode): string => {
    if (this.writer.scopes.isRecorded(node) || node.type === "StaticBlock") return this.rewriteBody(node);
    if (this.#isUnfollowable(node)) return ` ($$giveUp(${lineOf(node)}), ${this.#inner(node)})`;
    if (writtenBy(node).length > 0) return this.#write(node);
    switch (node.type) {
      case "MemberExpression":
        return this.#member(node);
      case "VariableDeclaration":
        return this.#declaration(node);
      case "AwaitExpression":
      case "YieldExpression":
        return this.#suspension(node);
      case "NewExpression":
        // A subclass's fields are added to an object that its base has already shown.
        return this.#hasFields ? ` ($$reread(${this.#inner(node)}))` : this.#inner(node);
      case "CallExpression":
        if (node.callee.type === "Super") return ` $$first($$reread(${this.#inner(node)}), ${this.setThis(node) ?? 0})`;
        if (!isNamed(node.callee, /^eval$/)) return this.#inner(node);
        return this.writer.spliced(node, (child) => {
          const isCode = child === node.arguments[0] && child.type !== "SpreadElement";
          return isCode ? `$$inspect(${this.rewrite(child)}, ${lineOf(node)})` : this.rewrite(child);
        });
      default:
        return this.#inner(node);
    }
  };

  /** What is to follow the writing of `targets`. To be called before they are rewritten. */
  reports(targets: AnyNode[]): string[] {
    const { writer } = this;
    return targets.flatMap((target) => {
      if (target.type !== "MemberExpression") return writer.set(writer.scopes.bindingOf(target), target) ?? [];
      const { object, property, computed } = target;
      if (property.type === "PrivateIdentifier") return [];
      const it = object.type === "Super" ? "this" : writer.temporary(target);
      const key = computed || property.type !== "Identifier" ? writer.temporary(target) : `"${property.name}"`;
      this.#places.set(target, { it, key });
      return `$$wrote(0, ${it}, ${key})`;
    });
  }

  setThis(node: AnyNode): string | undefined {
    const { scopes } = this.writer;
    const self = scopes.ownedBy(scopes.hostOf(node)).find(({ name }) => name === "this");
    return this.writer.set(self, node);
  }

  #inner(node: AnyNode): string {
    return this.writer.spliced(node, this.rewrite);
  }

  #isUnfollowable(node: AnyNode): boolean {
    const isBuiltIn = (name: AnyNode): boolean => isNamed(name, BACK_DOORS) && !this.writer.scopes.bindingOf(name);
    if (node.type === "NewExpression" || node.type === "CallExpression") return isBuiltIn(node.callee);
    return writtenBy(node).some((target) => {
      if (target.type !== "MemberExpression") return target.type === "ChainExpression";
      return isNamed(target.object, /^arguments$/) || (isBuiltIn(target.object) && this.#isGlobal(target));
    });
  }

  /** Whether `global.x` may be one of the variables that are shown. */
  #isGlobal({ computed, property }: MemberExpression): boolean {
    const { scopes } = this.writer;
    return scopes
      .ownedBy(scopes.program)
      .some(({ name }) => computed || ("name" in property && property.name === name));
  }

  #write(node: AnyNode): string {
    const [target, ...others] = writtenBy(node) as [AnyNode, ...AnyNode[]];
    const reports = this.reports([target, ...others]);
    const text = this.#inner(node);
    const place = this.#places.get(target);
    if (place && others.length === 0) return ` $$wrote(${text}, ${place.it}, ${place.key})`;
    const givesItsValue = node.type === "AssignmentExpression" && unwrapped(node.left) === target;
    if (givesItsValue) return this.#setting(target, text);
    if (reports.length === 0) return text;
    return ` ${this.#isUnused(node) ? "" : "$$first"}(${text}, ${reports})`;
  }

  #isUnused(node: AnyNode): boolean {
    const parent = this.writer.scopes.parentOf(node);
    return parent?.type === "ExpressionStatement" || (parent?.type === "ForStatement" && parent.update === node);
  }

  #member(node: MemberExpression): string {
    const place = this.#places.get(node);
    if (!place) return this.#inner(node);
    return this.writer.spliced(node, (child) => {
      if (child.type === "Super") return "super";
      return `(${child === node.object ? place.it : place.key} = (${this.rewrite(child)}))`;
    });
  }

  #setting(name: AnyNode, value: string): string {
    return ` ${this.writer.set(this.writer.scopes.bindingOf(name), name, value) ?? value}`;
  }

  /** Reports that cannot wrap a value go between the declarators, as declarators of nothing. */
  #declaration(node: VariableDeclaration): string {
    return this.writer.spliced(node, (declarator) => {
      if (declarator.type !== "VariableDeclarator") return this.rewrite(declarator);
      const { id, init } = declarator;
      // A function or a class takes its name from the variable only if nothing stands between them.
      if (id.type === "Identifier" && init && !/Function|Class/.test(unwrapped(init).type)) {
        return this.writer.spliced(declarator, (child) =>
          child === id ? id.name : this.#setting(id, this.rewrite(child)),
        );
      }
      const reports = node.kind === "var" && !init ? [] : this.reports(namesIn(id));
      return this.#inner(declarator) + (reports.length > 0 ? `, {} = (${reports}, 0)` : "");
    });
  }

  #suspension(node: AwaitExpression | YieldExpression): string {
    const host = this.writer.scopes.hostOf(node);
    // The program itself is no call, and has none to leave.
    if (!isFunction(host)) return this.#inner(node);
    const method = methodFor(node, host);
    const text = this.writer.spliced(node, (argument) => ` $$call.${method}(${this.rewrite(argument)})`);
    return ` $$call.resume(${node.argument ? text : `${text} $$call.pause()`})`;
  }
}

function methodFor(node: AwaitExpression | YieldExpression, host: FunctionNode): string {
  if (node.type === "AwaitExpression") return "wait";
  return !node.delegate ? "pause" : host.async ? "wait" : "delegate";
}
