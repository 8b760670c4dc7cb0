import type { Format } from "./events";

/** What an object is, as far as the recording cares. */
export interface Kind {
  shape: number;
  label?: string;
  /** `object` is anything whose parts are its properties. */
  family: "array" | "typed" | "map" | "set" | "object";
}

/** Looks into the program's values without running any of its code. */
export function makeReading({ Shape }: Format) {
  const { getOwnPropertyDescriptor: descriptorOf, getPrototypeOf, keys: keysOf } = Object;
  const TypedArray = getPrototypeOf(Int8Array);
  const { entries, get, has: mapHas } = Map.prototype;
  const { values, has: setHas } = Set.prototype;
  const OPAQUE = [Error, Promise, RegExp, Date, WeakMap, WeakSet, ArrayBuffer, DataView];
  const IteratorPrototype = getPrototypeOf(getPrototypeOf([].values()));
  const { isPrototypeOf: inherits } = Object.prototype;
  const LIST: Kind = { shape: Shape.list, family: "array" };
  const numbers = new WeakMap<object, number>();
  let numbered = 0;

  // Even to look at a proxy runs code. The stand-in for Node is made of them, and is not worth showing either.
  const hidden = new WeakSet<object>([globalThis]);
  globalThis.Proxy = new Proxy(Proxy, {
    construct(Native, [target, handler]) {
      const proxy = new Native(target, handler);
      hidden.add(proxy);
      return proxy;
    },
  });

  /** Functions, modules and streams are not shown as variables. */
  const isCode = (it: object): boolean =>
    typeof it === "function" || hidden.has(it) || descriptorOf(it, "_events") !== undefined;

  function nameOf(it: object): string | undefined {
    const maker = descriptorOf(getPrototypeOf(it) ?? {}, "constructor")?.value;
    return maker && maker !== Object ? descriptorOf(maker, "name")?.value : undefined;
  }

  /** There is none for what has no parts to show. */
  function kindOf(it: object): Kind | undefined {
    if (isCode(it)) return undefined;
    if (Array.isArray(it)) return LIST;
    const label = nameOf(it);
    if (it instanceof TypedArray) return { shape: Shape.list, label, family: "typed" };
    if (it instanceof Map) return { shape: Shape.map, label, family: "map" };
    if (it instanceof Set) return { shape: Shape.set, label, family: "set" };
    const isOpaque = label && OPAQUE.some(({ prototype }) => inherits.call(prototype, it));
    if (isOpaque || inherits.call(IteratorPrototype, it)) return undefined;
    // An object that begins empty, or with keys that are no names, is being used as a table.
    const isRecord = label || /^[\p{L}_$][\p{L}\d_$]*$/u.test(keysOf(it)[0] ?? "");
    return { shape: isRecord ? Shape.record : Shape.map, label, family: "object" };
  }

  function textOf(value: unknown): string {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function") return "<function>";
    if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
    return `<${hidden.has(value) ? "object" : (nameOf(value) ?? "object")}>`;
  }

  /** Keys that differ must read differently. */
  function keyTextOf(key: unknown): string {
    if (typeof key !== "function" && (typeof key !== "object" || key === null)) return textOf(key === 0 ? 0 : key);
    if (!numbers.has(key)) numbers.set(key, ++numbered);
    return `${textOf(key).slice(0, -1)} ${numbers.get(key)}>`;
  }

  /** The first `most` keys of what is no list. */
  function keysIn(it: object, { family }: Kind, most: number): unknown[] {
    if (family === "object") return keysOf(it).slice(0, most);
    const keys: unknown[] = [];
    for (const part of family === "set" ? values.call(it) : entries.call(it)) {
      if (keys.length === most) break;
      keys[keys.length] = family === "set" ? part : part[0];
    }
    return keys;
  }

  /** There is none for a key that it lacks, or for a getter. */
  function entryAt(it: object, { family }: Kind, key: unknown): { value?: unknown } | undefined {
    if (family === "set") return setHas.call(it, key) ? { value: key } : undefined;
    if (family === "map") return mapHas.call(it, key) ? { value: get.call(it, key) } : undefined;
    const descriptor = descriptorOf(it, key as string);
    return descriptor?.enumerable && "value" in descriptor ? descriptor : undefined;
  }

  return { isCode, kindOf, textOf, keyTextOf, keysIn, entryAt };
}

export type Reading = ReturnType<typeof makeReading>;
