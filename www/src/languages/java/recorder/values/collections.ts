/** Reads the JDK's collections from their fields, since to run any Java might change what the program does. */

import { Shape } from "../../../common/tape";
import type { JavaObject, Reference } from "../../machine/inspect";
import { field } from "./text";

type Element = Reference | null;
/** Hears of each inner object that the result depends on. */
type Visit = (inner: Reference) => void;

export interface Collection {
  shape: number;
  /** Its first `most` elements in order. A map gives keys and values by turns, and `most` counts entries. */
  read(it: JavaObject, most: number, visit: Visit): Element[];
}

/** Each inner object may be missing, while the constructor of a learner's subclass has yet to call the library's. */
function inner<T extends Reference = JavaObject>(it: JavaObject | null, name: string, visit: Visit): T | null {
  const part = it && field<T | null>(it, name);
  if (part) visit(part);
  return part;
}

const cellsOf = (it: JavaObject | null, name: string, visit: Visit): (JavaObject | null)[] =>
  (inner<Reference>(it, name, visit) ?? []) as (JavaObject | null)[];

const arrayBacked = (array: string, size?: string): Collection => ({
  shape: Shape.list,
  read: (it, most, visit) => cellsOf(it, array, visit).slice(0, Math.min(size ? field<number>(it, size) : most, most)),
});

function ring(it: JavaObject, most: number, visit: Visit): Element[] {
  const [cells, head, tail] = [cellsOf(it, "elements", visit), field<number>(it, "head"), field<number>(it, "tail")];
  const length = Math.min(tail - head + (tail < head ? cells.length : 0), most);
  return Array.from({ length }, (_, index) => cells[(head + index) % cells.length] ?? null);
}

function chain(it: JavaObject, most: number, visit: Visit): Element[] {
  const items: Element[] = [];
  for (let node = inner(it, "first", visit); node && items.length < most; node = inner(node, "next", visit)) {
    items.push(field(node, "item"));
  }
  return items;
}

/** `List.of` with one element marks the lack of a second with a bare `Object`. */
function oneOrTwo(it: JavaObject, most: number): Element[] {
  const second = field<JavaObject>(it, "e1");
  return [field(it, "e0"), second].slice(0, Math.min(second.type?.name === "java/lang/Object" ? 1 : 2, most));
}

type Entries = (map: JavaObject | null, most: number, visit: Visit) => JavaObject[];

const hashed: Entries = (map, most, visit) => {
  const nodes: JavaObject[] = [];
  const count = Math.min(map ? field<number>(map, "size") : 0, most);
  for (const bucket of cellsOf(map, "table", visit)) {
    if (nodes.length === count) break;
    if (bucket) visit(bucket);
    for (let node = bucket; node && nodes.length < count; node = inner(node, "next", visit)) nodes.push(node);
  }
  return nodes;
};

const sorted: Entries = (map, most, visit) => {
  const nodes: JavaObject[] = [];
  function walk(node: JavaObject | null): void {
    if (!node || nodes.length === most) return;
    walk(inner(node, "left", visit));
    if (nodes.length < most) nodes.push(node);
    walk(inner(node, "right", visit));
  }
  walk(inner(map, "root", visit));
  return nodes;
};

const mapOf = (entries: Entries): Collection => ({
  shape: Shape.map,
  read: (it, most, visit) =>
    entries(it, most, visit).flatMap((node) => [field<Element>(node, "key"), field<Element>(node, "value")]),
});

const setOf = (map: string, entries: Entries): Collection => ({
  shape: Shape.set,
  read: (it, most, visit) => entries(inner(it, map, visit), most, visit).map((node) => field(node, "key")),
});

/** By class. Each serves that class's subclasses too, as `Stack` is a `Vector`. */
export const COLLECTIONS = new Map<string, Collection>([
  ["java/util/ArrayList", arrayBacked("elementData", "size")],
  ["java/util/Vector", arrayBacked("elementData", "elementCount")],
  ["java/util/PriorityQueue", arrayBacked("queue", "size")],
  ["java/util/ImmutableCollections$ListN", arrayBacked("elements")],
  ["java/util/ImmutableCollections$List12", { shape: Shape.list, read: oneOrTwo }],
  ["java/util/ArrayDeque", { shape: Shape.list, read: ring }],
  ["java/util/LinkedList", { shape: Shape.list, read: chain }],
  ["java/util/HashMap", mapOf(hashed)],
  ["java/util/TreeMap", mapOf(sorted)],
  ["java/util/HashSet", setOf("map", hashed)],
  ["java/util/TreeSet", setOf("m", sorted)],
]);

/** What is only another face of the collection or the array in this field. */
export const WRAPPERS = new Map([
  ["java/util/Arrays$ArrayList", "a"],
  ["java/util/Collections$UnmodifiableCollection", "c"],
  ["java/util/Collections$UnmodifiableMap", "m"],
]);

/** A part of a `TreeSet`, such as `headSet` gives, is a `TreeSet` that has no tree. */
export function isRange(it: JavaObject): boolean {
  const map = it.type.name === "java/util/TreeSet" && field(it, "m");
  return !!map && map.type.name !== "java/util/TreeMap";
}
