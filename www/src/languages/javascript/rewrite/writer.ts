/** What the rewriting of statements and of expressions share. Text is only ever added, so every line keeps its number. */

import type { AnyNode } from "acorn";
import { ABSENT } from "../../common/tape";
import { RAW } from "../recorder/events";
import type { Outliner } from "./outline";
import type { Binding, Scopes } from "./scopes";
import { childrenOf, isFunction } from "./tree";

/** The commonest events are written by the program itself, which takes half the time of a call. */
export const append = (word: number | string): string => `$$words[$$gathered.count++] = ${word}`;

export class Writer {
  /** Of each recorded function, and of the program. */
  #temporaries = new Map<AnyNode, string[]>();
  #count = 0;

  constructor(
    readonly source: string,
    readonly scopes: Scopes,
    readonly outliner: Outliner,
  ) {}

  /** Its own text, with that of each child replaced. */
  spliced(node: AnyNode, replace: (child: AnyNode) => string): string {
    let [text, done] = ["", node.start];
    for (const child of childrenOf(node)) {
      text += this.source.slice(done, child.start) + replace(child);
      done = child.end;
    }
    return text + this.source.slice(done, node.end);
  }

  /** A variable for the use of `node`. A parameter's default cannot see those of its own function's body. */
  temporary(node: AnyNode): string {
    const { scopes } = this;
    const isBody = (it: AnyNode, parent = scopes.parentOf(it) ?? it): boolean =>
      isFunction(parent) && parent.body === it && scopes.isRecorded(parent);
    const body = [...scopes.outwards(node)].find((it) => isBody(it));
    const host = (body && scopes.parentOf(body)) ?? scopes.program;
    const name = `$$${this.#count++}`;
    this.#temporaries.set(host, [...(this.#temporaries.get(host) ?? []), name]);
    return name;
  }

  declareTemporaries(host: AnyNode): string {
    return `var ${["$$value", ...(this.#temporaries.get(host) ?? [])]};`;
  }

  isResumable(host: AnyNode): boolean {
    return isFunction(host) && (host.async || host.generator);
  }

  /** Whether its calls need a `Call`. */
  hasCall(host: AnyNode): boolean {
    const { bindings } = this.scopes;
    return this.isResumable(host) || bindings.some((it) => it.isShared && this.scopes.hostOf(it.scope) === host);
  }

  /** What has to come first in a scope whose variables other functions set. */
  open(scope: AnyNode): string {
    const isShared = this.scopes.ownedBy(scope).some(({ isShared }) => isShared);
    return isShared ? `const $$block${scope.start} = $$call.open(${scope.start});` : "";
  }

  /** Reports that `binding` now holds `value`, and gives that. There is no report for a variable that is not shown. */
  set(binding: Binding | undefined, from: AnyNode, value = binding?.name): string | undefined {
    const head = this.outliner.setHead(binding);
    if (!binding || head === undefined) return undefined;
    const { name, scope, isShared } = binding;
    // Parameters' defaults run before the call is entered.
    const isEarly = [...this.scopes.outwards(from)].some((it) => it !== scope && this.#isParameterOf(scope, it));
    if (isEarly) return undefined;
    const owner = this.scopes.hostOf(scope);
    if (isShared && owner !== this.scopes.hostOf(from))
      return `$$block${scope.start}.set(${head}, ${value}, "${name}")`;
    if (scope !== this.scopes.program && this.hasCall(owner)) return `$$call.set(${head}, ${value})`;
    // A short callback may run any number of times in one step, so it has to look whether there is room.
    if (this.scopes.isInShortCallback(from)) return `$$set(${head}, ${value})`;
    const asNumber = `(${append(head + RAW)}, ${append("$$value")})`;
    return `(typeof ($$value = ${value}) === "number" ? ${asNumber} : $$set(${head}, $$value))`;
  }

  /** Takes away what a block's variables held the last time round. */
  unset(block: AnyNode): string {
    const { scopes, outliner } = this;
    const hasCall = this.hasCall(scopes.hostOf(block));
    const heads = scopes.isInLoop(block) ? scopes.ownedBy(block).flatMap((it) => outliner.setHead(it) ?? []) : [];
    return heads.map((head) => (hasCall ? `$$call.unset(${head});` : `${append(head)};${append(ABSENT)};`)).join("");
  }

  #isParameterOf(scope: AnyNode, node: AnyNode): boolean {
    return isFunction(scope) && scope.params.some((parameter) => parameter === node);
  }
}
