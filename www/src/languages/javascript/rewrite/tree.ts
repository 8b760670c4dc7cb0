/** Ways about a syntax tree. */

import type { AnyNode, Identifier, Node } from "acorn";

export type FunctionNode = Extract<AnyNode, { type: `${string}Function${string}` | `Function${string}` }>;
type Loop = Extract<AnyNode, { type: `For${string}` | `${string}WhileStatement` }>;

export const isFunction = (node: AnyNode): node is FunctionNode => node.type.includes("Function");
export const isLoop = (node: AnyNode): node is Loop => /^For|WhileStatement$/.test(node.type);
export const lineOf = (node: Node): number => node.loc?.start.line ?? 1;

/** In the order of the source, without the names of properties and labels. */
export function childrenOf(node: AnyNode): AnyNode[] {
  if (/^Import(?!Expression)|^Meta|^ExportSpecifier|^ExportAll/.test(node.type)) return [];
  const isComputed = "computed" in node && node.computed;
  const fields = Object.entries(node).filter(([name]) => isComputed || !/^(key|property|label)$/.test(name));
  const children: AnyNode[] = fields.flatMap(([, value]) => value).filter((value) => typeof value?.type === "string");
  return children.sort((a, b) => a.start - b.start);
}

export function* descendantsOf(node: AnyNode, enters: (node: AnyNode) => boolean = () => true): Generator<AnyNode> {
  const waiting = [node];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    yield next;
    if (next === node || enters(next)) for (const child of childrenOf(next).reverse()) waiting.push(child);
  }
}

export const unwrapped = (node: AnyNode): AnyNode =>
  node.type === "ParenthesizedExpression" ? unwrapped(node.expression) : node;

/** The names and members that a pattern writes to. */
export function targetsOf(pattern: AnyNode | null | undefined): AnyNode[] {
  switch (pattern?.type) {
    case undefined:
      return [];
    case "ArrayPattern":
      return pattern.elements.flatMap(targetsOf);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => targetsOf(part.type === "Property" ? part.value : part));
    case "VariableDeclaration":
      return pattern.declarations.flatMap(({ id }) => targetsOf(id));
    case "AssignmentPattern":
      return targetsOf(pattern.left);
    case "RestElement":
      return targetsOf(pattern.argument);
    case "ParenthesizedExpression":
      return targetsOf(pattern.expression);
    default:
      return pattern ? [pattern] : [];
  }
}

export const namesIn = (pattern: AnyNode | null | undefined): Identifier[] =>
  targetsOf(pattern).filter((target) => target.type === "Identifier");

/** What a node assigns to or deletes, other than by declaring it. */
export function writtenBy(node: AnyNode): AnyNode[] {
  if (node.type === "AssignmentExpression") return targetsOf(node.left);
  if (node.type === "UpdateExpression") return targetsOf(node.argument);
  if (node.type === "UnaryExpression" && node.operator === "delete") return targetsOf(node.argument);
  const isEach = node.type === "ForOfStatement" || node.type === "ForInStatement";
  return isEach && node.left.type !== "VariableDeclaration" ? targetsOf(node.left) : [];
}

/** The name of the method that a call calls. */
export function methodOf(node: AnyNode | undefined): string {
  if (node?.type !== "CallExpression" || node.callee.type !== "MemberExpression" || node.callee.computed) return "";
  return "name" in node.callee.property ? node.callee.property.name : "";
}
