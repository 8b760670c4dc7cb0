/** Numbers a program's functions, variables and sites. */

import type { AnyNode } from "acorn";
import type { Outline } from "malpan-watch/malpan_watch.js";
import type { Gap } from "../../common/news";
import { Op } from "../../common/tape";
import type { Binding, Scopes } from "./scopes";
import { descendantsOf, isFunction, isLoop, lineOf, methodOf, namesIn, unwrapped, writtenBy } from "./tree";

/** These only add to an object, and so do not read it. */
const ADDERS = /^(push|unshift|add|set|fill|clear)$/;

/** `a` of `a[i][j]`. */
function rootOf(node: AnyNode): AnyNode {
  const inner = unwrapped(node);
  return inner.type === "MemberExpression" ? rootOf(inner.object) : inner;
}

/** The names in it that only lead to a place that is written. */
function onlyWrittenBy(node: AnyNode): AnyNode[] {
  if (node.type === "AssignmentExpression" && node.operator === "=") return writtenBy(node).map(rootOf);
  if (node.type === "CallExpression" && ADDERS.test(methodOf(node))) return [rootOf(node.callee)];
  return namesIn(node.type === "VariableDeclaration" ? node : undefined);
}

export class Outliner {
  readonly outline: Outline = { functions: [], variables: [], sites: [] };
  readonly gaps: Gap[] = [];
  #functions = new Map<AnyNode, number>();
  #variables = new Map<Binding, number>();

  constructor(readonly scopes: Scopes) {
    const indexOf = (node: AnyNode): number | undefined => this.#functions.get(scopes.hostOf(node));
    for (const node of scopes.nodes.filter((node) => scopes.isRecorded(node))) {
      const parent = indexOf(scopes.parentOf(node) ?? node);
      this.#functions.set(node, this.outline.functions.length);
      const canPause = isFunction(node) && (node.async || node.generator);
      this.outline.functions.push({ name: this.#nameOf(node), line: lineOf(node), parent, canPause });
    }
    for (const binding of scopes.bindings.filter(({ isShown }) => isShown)) {
      const { name, scope, isParameter, isShared } = binding;
      // A loop's counter is a new variable at each turn, and there is no telling which one a closure sets.
      if (isShared && isLoop(scope)) this.gaps.push({ kind: "variable", name, line: lineOf(scope) });
      else this.#variables.set(binding, this.outline.variables.push({ name, isParameter, owner: indexOf(scope) }) - 1);
    }
  }

  enterHead(node: AnyNode): number {
    return Op.enter | ((this.#functions.get(node) ?? 0) << 4);
  }

  /** There is none for a variable that is not shown. */
  setHead(binding: Binding | undefined): number | undefined {
    const variable = binding && this.#variables.get(binding);
    return variable === undefined ? undefined : Op.set | (variable << 4);
  }

  /** Adds a site that works out `parts`. Sites are to be added in the order of the source. */
  stepHead(line: number, parts: (AnyNode | null | undefined)[]): number {
    const nodes = parts.flatMap((part) => (part ? [...descendantsOf(part, (it) => !this.scopes.isRecorded(it))] : []));
    const unread = new Set(nodes.flatMap(onlyWrittenBy));
    const bindings = nodes.flatMap((node) => (unread.has(node) ? [] : (this.scopes.bindingOf(node) ?? [])));
    const reads = [...new Set(bindings)].flatMap((binding) => this.#variables.get(binding) ?? []);
    return Op.step | ((this.outline.sites.push({ line, reads }) - 1) << 4);
  }

  /** Limits the variables of a block to the sites that `rewrite` adds. */
  within(block: AnyNode, rewrite: () => string): string {
    const first = this.outline.sites.length;
    const text = rewrite();
    for (const binding of this.scopes.ownedBy(block)) {
      const variable = this.outline.variables[this.#variables.get(binding) ?? -1];
      if (variable) variable.scope = [first, Math.max(first, this.outline.sites.length - 1)];
    }
    return text;
  }

  /** A function with no name goes by what it is assigned to, or given to. */
  #nameOf(node: AnyNode): string {
    const parent = this.scopes.parentOf(node) ?? node;
    const place =
      "key" in parent ? parent.key : "left" in parent ? parent.left : "id" in parent ? parent.id : undefined;
    const named = (isFunction(node) && node.id) || (place?.type === "MemberExpression" ? place.property : place);
    if (named && "name" in named && !isFunction(parent)) return named.name;
    return methodOf(parent) ? `<${methodOf(parent)}>` : "<anonymous>";
  }
}
