/** Turns the types of the debug information into those that the recorder reads. */

import { type Field, type Pointer, partsOf, type Scalar, type Type, UNKNOWN_TYPE } from "../record/plan";
import type { Node } from "./debug";

const POINTER = { size: 4, align: 4 };
const ENCODINGS: Record<string, Scalar["kind"]> = {
  DW_ATE_signed: "signed",
  DW_ATE_signed_char: "signed",
  DW_ATE_unsigned: "unsigned",
  DW_ATE_unsigned_char: "unsigned",
  DW_ATE_UTF: "unsigned",
  DW_ATE_boolean: "bool",
  DW_ATE_float: "float",
};

/** Without typedefs and qualifiers. */
export function bare(node: Node | undefined): Node | undefined {
  return node && /^(typedef|(const|volatile|restrict)_type)$/.test(node.kind) ? bare(node.child("baseType")) : node;
}

export const isReference = (node: Node | undefined): boolean => bare(node)?.kind.endsWith("reference_type") ?? false;
/** What a pointer or a reference leads to. */
export const targetOf = (node: Node | undefined): Node | undefined => bare(node)?.child("baseType");

export const isClosure = (node: Node | undefined): boolean => node?.kind === "class_type" && !node.field("name");
const isLibrarys = (node: Node): boolean => node.scopes.some(({ name }) => name === "std");

/** Functions, streams and the like are means rather than state, and are not missed. */
export function isWorthShowing(type: Node | undefined): boolean {
  const node = bare(type);
  if (!node || node.kind === "DISubroutineType" || isClosure(node)) return false;
  if (node.kind === "pointer_type" || isReference(node)) return !targetOf(node) || isWorthShowing(targetOf(node));
  return node.isOwn || !/^(function|basic_\w*stream|_IO_FILE)$/.test(node.name);
}

export function membersOf(node: Node | undefined): Node[] {
  const isMember = (part: Node): boolean => /^(member|inheritance)$/.test(part.kind) && !part.has("StaticMember");
  return (node?.children("elements") ?? []).filter((part) => part !== undefined).filter(isMember);
}

export const hasUnknownPart = (type: Type, around: Type[] = []): boolean =>
  type.kind === "unknown" ||
  (!around.includes(type) && partsOf(type).some((part) => hasUnknownPart(part, [...around, type])));

function alignOf(type: Node | undefined): number {
  const node = bare(type);
  if (node?.field("align")) return node.number("align") / 8;
  if (node?.kind === "DIBasicType") return node.number("size") / 8;
  if (node?.kind === "array_type") return alignOf(node.child("baseType"));
  if (node?.kind === "enumeration_type") return node.number("size") / 8;
  if (!node || node.has("FwdDecl") || !/^(structure|class|union)_type$/.test(node.kind)) return POINTER.align;
  return Math.max(1, ...membersOf(node).map((member) => alignOf(member.child("baseType"))));
}

export class Types {
  #known = new Map<Node, Type>();

  /** The names that the learner's code puts brackets after. */
  #indexed: Set<string>;

  constructor(code: string) {
    this.#indexed = new Set(code.match(/\w+(?=\s*\[)/g));
  }

  of(type: Node | undefined): Type {
    const node = bare(type);
    if (!node) return UNKNOWN_TYPE;
    let known = this.#known.get(node);
    if (!known) {
      // It is entered before it is read, since a struct may lead back to itself.
      known = { kind: "unknown", size: node.number("size") / 8, align: alignOf(node) };
      this.#known.set(node, known);
      Object.assign(known, this.#read(node));
    }
    return known;
  }

  /** Of a variable or a field. */
  ofNamed(name: string, node: Node | undefined): Type {
    const isIndexed = bare(node)?.kind === "pointer_type" && this.#indexed.has(name);
    return isIndexed ? { ...this.#pointer(node), isIndexed } : this.of(node);
  }

  #read(node: Node): Partial<Type> {
    switch (node.kind) {
      case "DIBasicType": {
        const kind = node.name === "char" ? "char" : ENCODINGS[node.field("encoding") ?? ""];
        return kind ? { kind } : {};
      }
      case "enumeration_type": {
        const named = node.children("elements").map((it) => [it?.number("value") ?? 0, it?.name ?? ""] as const);
        const isUnsigned = this.of(node.child("baseType")).kind === "unsigned";
        return { kind: isUnsigned ? "unsigned" : "signed", enumerators: new Map(named.toReversed()) };
      }
      case "pointer_type":
      case "reference_type":
        return this.#pointer(node);
      case "array_type":
        return node.children("elements").reduceRight(arrayOf, this.of(node.child("baseType")));
      case "structure_type":
      case "class_type":
        if (isLibrarys(node)) return this.#library(node);
        return node.has("FwdDecl") ? {} : { kind: "struct", name: node.name, fields: this.#fields(node) };
      default:
        return {};
    }
  }

  #pointer(node: Node | undefined): Pointer {
    const target = targetOf(node);
    const isIndexed = !isReference(node) && !/^(structure|class)_type$/.test(bare(target)?.kind ?? "");
    return {
      kind: "pointer",
      ...POINTER,
      target: this.of(target),
      isIndexed,
      isToConstant: target?.kind === "const_type",
    };
  }

  /** Those of its bases among them. */
  #fields(node: Node | undefined, start = 0): Field[] {
    return membersOf(node).flatMap((member): Field[] => {
      const [name, type, offset] = [member.name, member.child("baseType"), start + member.number("offset") / 8];
      if (member.has("Artificial") || (name && !isWorthShowing(type))) return [];
      if (member.has("BitField") || member.has("Virtual"))
        return [{ name: name || "…", offset: 0, type: UNKNOWN_TYPE }];
      if (!name && bare(type)?.kind !== "union_type") return this.#fields(bare(type), offset);
      return [{ name: name || "union", offset, type: this.ofNamed(name, type) }];
    });
  }

  #library(node: Node): Partial<Type> {
    const { name } = node;
    const [first, second] = node.children("templateParams");
    const argument = (parameter: Node | undefined): Type => this.of(parameter?.child("type"));
    const inner = bare(membersOf(node)[0]?.child("baseType"));
    if (node.field("name")?.startsWith('"basic_string<char,')) return { kind: "string", size: 12 };
    if (node.has("FwdDecl")) return {};
    switch (name) {
      case "pair":
        return { kind: "struct", fields: this.#fields(node).filter((field) => !field.name.startsWith("__")) };
      case "tuple":
        return { kind: "struct", fields: this.#fields(inner).map((field, index) => ({ ...field, name: `${index}` })) };
      case "array":
        return { ...this.of(inner) };
      case "queue":
      case "stack":
      case "priority_queue":
        return { ...this.of(inner), name };
      case "bitset":
        return { kind: "bits", length: Number(first?.field("value")?.split(" ")[1]) };
      case "vector":
        return argument(first).kind === "bool" ? { kind: "bits" } : { kind: name, element: argument(first) };
      case "deque":
      case "list":
        return { kind: name, element: argument(first) };
    }
    const [, isHashed, kind] = /^(unordered_)?(set|multiset|map)$/.exec(name) ?? [];
    if (!kind || !canBeKey(argument(first))) return {};
    const value = kind === "map" ? argument(second) : undefined;
    return { kind: kind as "set" | "multiset" | "map", isHashed: Boolean(isHashed), key: argument(first), value };
  }
}

/** A key is shown as one piece of text, so all of it must be plain to read. */
const canBeKey = (type: Type): boolean =>
  !/^(unknown|pointer|set|multiset|map)$/.test(type.kind) && !hasUnknownPart(type) && partsOf(type).every(canBeKey);

function arrayOf(element: Type, range: Node | undefined): Type {
  if (range?.child("count")) return { kind: "array", element, size: 0, align: element.align };
  const length = Number(range?.field("count"));
  return length >= 0
    ? { kind: "array", element, length, size: length * element.size, align: element.align }
    : UNKNOWN_TYPE;
}
