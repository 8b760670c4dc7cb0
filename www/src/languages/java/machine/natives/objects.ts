/** Objects, arrays and strings: what the JVM itself does for them. */

import type { JavaArray, JavaObject, ObjectArray, Reference } from "../link/model";
import { copyElements } from "../runtime/arrays";
import type { Checks } from "../runtime/checks";
import type { Mirror, Vm } from "../runtime/vm";
import { type Natives, no, nothing } from "./table";

export function objectNatives(vm: Vm, checks: Checks): Natives {
  const hashes = new WeakMap<Reference, number>();
  let seed = 1;
  function identityHash(object: Reference | null): number {
    if (object === null) return 0;
    if (!hashes.has(object)) {
      seed = (seed * 48271) % 2147483647;
      hashes.set(object, seed);
    }
    return hashes.get(object) ?? 0;
  }

  function clone(original: Reference): Reference {
    const type = vm.classOf(original);
    if (type.element) return vm.arrays.clone(original as JavaArray);
    if (!vm.isInstance(original, "java/lang/Cloneable")) {
      vm.raise("java/lang/CloneNotSupportedException", type.dottedName);
    }
    const copy = vm.allocate(type.name);
    for (const { key } of type.instanceFields) copy[key] = (original as JavaObject)[key];
    return copy;
  }

  function arraycopy(from: JavaArray, start: number, to: JavaArray, at: number, count: number): void {
    if (vm.nonNull(from).constructor !== vm.nonNull(to).constructor || from.length === undefined) {
      vm.raise("java/lang/ArrayStoreException", "arraycopy: type mismatch");
    }
    if ((start | at | count) < 0 || start + count > from.length || at + count > to.length) {
      const message = `arraycopy: ${count} from index ${start} of ${from.length} to index ${at} of ${to.length}`;
      vm.raise("java/lang/ArrayIndexOutOfBoundsException", message);
    }
    vm.observer?.wrote(to);
    if (Array.isArray(from) && !from.type.isSubtypeOf((to as ObjectArray).type)) {
      for (let index = 0; index < count; index++) {
        checks.checkStore(to as ObjectArray, from[start + index] ?? null);
        to[at + index] = from[start + index] ?? null;
      }
    } else copyElements(from, start, to, at, count);
  }

  const badIndex = (index: number, length: number): never =>
    vm.raise("java/lang/IndexOutOfBoundsException", `Index ${index} out of bounds for length ${length}`);

  /** Offsets are indexes: see `unsafe.ts`. */
  function mismatch(a: JavaArray, aStart: bigint, b: JavaArray, bStart: bigint, length: number): number {
    const [i, j] = [Number(aStart), Number(bStart)];
    for (let index = 0; index < length; index++) if (!Object.is(a[i + index], b[j + index])) return index;
    return -1;
  }

  return {
    "java/lang/Object": {
      getClass: (self: Reference) => vm.mirror(vm.classOf(self)),
      hashCode: identityHash,
      clone,
      notify: nothing,
      notifyAll: nothing,
    },
    "java/lang/System": { identityHashCode: identityHash, arraycopy },
    "java/lang/String": { intern: (self: JavaObject) => vm.strings.intern(self) },
    "java/lang/StringUTF16": { isBigEndian: no },
    "java/lang/reflect/Array": {
      newArray: (element: Mirror, length: number) => vm.arrays.create(vm.loader.arrayOf(element.reflected), [length]),
      getLength: (array: JavaArray) => vm.nonNull(array).length ?? vm.raise("java/lang/IllegalArgumentException"),
    },
    // Every `get` of a list comes here. The library's own is two calls deep, which uses up the engine's will to inline.
    "java/util/Objects": {
      "checkIndex(II)I": (index: number, length: number) =>
        index >= 0 && index < length ? index : badIndex(index, length),
    },
    "jdk/internal/util/ArraysSupport": { vectorizedMismatch: mismatch },
    // Weak references are never cleared, so the thread that would tidy up after them is not started.
    "java/lang/ref/Reference": {
      "<clinit>": nothing,
      refersTo0: (self: JavaObject, other: Reference | null) => Number(vm.get(self, "referent") === other),
      clear0: (self: JavaObject) => vm.set(self, "referent", null),
    },
  };
}
