/** What the compiler's side hands to the recorder: the outline, and how each variable lies in memory. */

import type { Outline } from "malpan-watch/malpan_watch.js";
import type { Gap } from "../../common/news";

/** The module from which a recorded program imports its hooks. */
export const HOOKS = "watch";
/** The export that declares the globals. */
export const DECLARE_GLOBALS = "__malpan_globals";

/** What a recorded program calls. Every argument is an i32. */
export interface Hooks {
  enter(callee: number): void;
  /** The result is at `address`, which is null if there is none. */
  leave(address: number): void;
  /** Control is in `site`. That is a new step if it was elsewhere, or if a loop `isRepeating`. */
  reach(site: number, isRepeating: number): void;
  /** The program is ending, and what destructors do to its globals is of no interest. */
  exit(): void;

  declare(variable: number, address: number): void;
  /** The next length of the variable-length array that is about to be declared. */
  extent(length: number): void;
  /** A destructor is about to run. */
  destroy(address: number): void;
  /** `isSingle` for `new` without brackets, and `isBlank` if it comes with no values. */
  allocate(address: number, size: number, isSingle: number, isBlank: number): void;
  free(address: number): void;

  /** What is here is about to be used, and may never have been set. */
  read(address: number): void;
  write(address: number, size: number): void;

  // These tell of what code without hooks has written.
  writeUpTo(address: number, end: number): void;
  /** A C string. */
  writeText(address: number): void;
  /** Anything from here to the end of the array. */
  writeOnward(address: number): void;
  /** Through the pointer at `index` after its format, by a `scanf` that returned `scanned`. */
  scan(address: number, format: number, index: number, scanned: number): void;
  /** Over and over, between the calls that `qsort` is about to make. Null when it has done. */
  sort(address: number, count: number, size: number): void;
}

/** Sizes and offsets are in bytes. */
interface Sized {
  size: number;
  align: number;
  /** To label it with. */
  name?: string;
}

export interface Scalar extends Sized {
  kind: "signed" | "unsigned" | "bool" | "char" | "float" | "string" | "unknown";
  enumerators?: Map<number, string>;
}

export interface Pointer extends Sized {
  kind: "pointer";
  target: Type;
  /** Whether it stands for a whole array, as in `p[i]`, rather than for the first element. */
  isIndexed: boolean;
  isToConstant: boolean;
}

export interface Field {
  name: string;
  offset: number;
  type: Type;
}

export interface Struct extends Sized {
  kind: "struct";
  fields: Field[];
}

export interface Sequence extends Sized {
  kind: "array" | "vector" | "deque" | "list";
  element: Type;
  /** Of an array, unless it is known only when it is declared. */
  length?: number;
}

/** A `bitset`, or with no length a `vector<bool>`. */
export interface Bits extends Sized {
  kind: "bits";
  length?: number;
}

export interface Keyed extends Sized {
  kind: "set" | "multiset" | "map";
  isHashed: boolean;
  key: Type;
  value?: Type;
}

export type Type = Scalar | Pointer | Struct | Sequence | Bits | Keyed;

export interface Storage {
  type: Type;
  /**
   * - `fresh`: it has no value yet.
   * - `given`: it has one, as a parameter or a global does.
   * - `result`: it is built in its caller's memory, to be returned without a copy.
   * - `alias`: it is another name for what is there.
   * - `unbuilt`: the same, for `this` in a constructor.
   */
  origin: "fresh" | "given" | "result" | "alias" | "unbuilt";
  line: number;
}

export interface Plan {
  outline: Outline;
  /** For each of the outline's variables. */
  storage: Storage[];
  /** For each of its functions. */
  results: (Type | undefined)[];
  gaps: Gap[];
}

export const UNKNOWN_TYPE: Type = { kind: "unknown", size: 0, align: 1 };

/** Whether its value is one word of the recording, and no object. */
export const isPlain = (type: Type): boolean =>
  type.kind !== "struct" && type.kind !== "bits" && partsOf(type).length === 0;

/** Those that it holds, which leaves out what it points at. */
export function partsOf(type: Type): Type[] {
  if ("fields" in type) return type.fields.map((field) => field.type);
  if ("key" in type) return type.value ? [type.key, type.value] : [type.key];
  return "element" in type ? [type.element] : [];
}
