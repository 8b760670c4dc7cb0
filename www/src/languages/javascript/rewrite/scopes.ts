/** Which variable each name stands for. */

import type { AnyNode, Program } from "acorn";
import { childrenOf, descendantsOf, isFunction, isLoop, methodOf, namesIn, writtenBy } from "./tree";

export interface Binding {
  name: string;
  /** The block, loop, function or program that it belongs to. */
  scope: AnyNode;
  isParameter: boolean;
  isShown: boolean;
  /** Whether a function inside its own sets it. */
  isShared: boolean;
}

/** Methods that are done with their callback by the time they return. */
const AT_ONCE =
  /^(map|flatMap|filter|forEach|some|every|reduce(Right)?|find(Last)?(Index)?|sort|toSorted|from|replace)$/;
const BLOCK = /^(BlockStatement|StaticBlock|SwitchStatement|CatchClause|For\w*Statement)$/;

export class Scopes {
  readonly nodes: AnyNode[];
  readonly bindings: Binding[] = [];
  #parents = new Map<AnyNode, AnyNode>();
  #names = new Map<AnyNode, Map<string, Binding>>();

  constructor(readonly program: Program) {
    this.nodes = [...descendantsOf(program)];
    for (const node of this.nodes) for (const child of childrenOf(node)) this.#parents.set(child, node);
    for (const node of this.nodes) this.#declareAll(node);
    for (const node of this.nodes) for (const target of writtenBy(node)) this.#noteWrite(target);
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.#parents.get(node);
  }

  /** The node itself, then each that it lies in. */
  *outwards(node: AnyNode): Generator<AnyNode> {
    for (let at: AnyNode | undefined = node; at; at = this.parentOf(at)) yield at;
  }

  /** A short callback, as in `row.map((x) => x + 1)`, is part of the step that runs it. */
  isRecorded(node: AnyNode): boolean {
    const isShort = node.type === "ArrowFunctionExpression" && node.expression && !node.async;
    return isFunction(node) && !(isShort && AT_ONCE.test(methodOf(this.parentOf(node))));
  }

  isInShortCallback(node: AnyNode): boolean {
    return this.#nearest(node, isFunction) !== this.hostOf(node);
  }

  /** The recorded function whose call runs it, or the program. A function is its own. */
  hostOf(node: AnyNode): AnyNode {
    return this.#nearest(node, (it) => this.isRecorded(it));
  }

  /** Whether it may run more than once in one call. */
  isInLoop(node: AnyNode): boolean {
    return isLoop(this.#nearest(this.parentOf(node) ?? node, (it) => isLoop(it) || isFunction(it)));
  }

  bindingOf(node: AnyNode): Binding | undefined {
    const name = node.type === "Identifier" ? node.name : node.type === "ThisExpression" ? "this" : undefined;
    if (name === undefined) return undefined;
    return this.#names.get(this.#nearest(node, (it) => this.#names.get(it)?.has(name)))?.get(name);
  }

  ownedBy(scope: AnyNode): Binding[] {
    return [...(this.#names.get(scope)?.values() ?? [])];
  }

  #nearest(node: AnyNode, isIt: (node: AnyNode) => unknown): AnyNode {
    for (const at of this.outwards(node)) if (isIt(at)) return at;
    return this.program;
  }

  /** A function's body is one scope with its parameters. */
  #blockAround(node: AnyNode): AnyNode {
    const block = this.#nearest(this.parentOf(node) ?? node, (it) => BLOCK.test(it.type));
    const parent = this.parentOf(block);
    return parent && isFunction(parent) ? parent : block;
  }

  #declare(scope: AnyNode, name: string, { isParameter = false, isShown = true } = {}): void {
    const names = this.#names.get(scope) ?? new Map<string, Binding>();
    if (names.has(name)) return;
    const isInShort = isFunction(scope) && !this.isRecorded(scope);
    const binding = { name, scope, isParameter, isShown: isShown && !isInShort, isShared: false };
    this.#names.set(scope, names.set(name, binding));
    this.bindings.push(binding);
  }

  #declareAll(node: AnyNode): void {
    if (node.type === "VariableDeclaration") {
      const scope = node.kind === "var" ? this.#nearest(node, isFunction) : this.#blockAround(node);
      for (const { name } of namesIn(node)) this.#declare(scope, name);
    } else if (node.type === "CatchClause") {
      for (const { name } of namesIn(node.param)) this.#declare(node, name);
    } else if (node.type === "ThisExpression") {
      const owner = this.#nearest(node, (it) => /^(Function|PropertyDefinition|StaticBlock)/.test(it.type));
      this.#declare(owner, "this", { isShown: isFunction(owner) });
    } else if ((node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") && node.id) {
      this.#declare(this.#blockAround(node), node.id.name, { isShown: false });
    }
    if (!isFunction(node)) return;
    for (const { name } of node.params.flatMap(namesIn)) this.#declare(node, name, { isParameter: true });
  }

  #noteWrite(target: AnyNode): void {
    if (target.type !== "Identifier") return;
    // A sloppy program makes a global by assigning to it.
    if (!this.bindingOf(target)) this.#declare(this.program, target.name);
    const binding = this.bindingOf(target) as Binding;
    binding.isShared ||= binding.scope !== this.program && this.hostOf(binding.scope) !== this.hostOf(target);
  }
}
