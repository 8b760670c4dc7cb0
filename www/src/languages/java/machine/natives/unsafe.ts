/**
 * `Unsafe`, on which atomics and concurrent maps are built. There are no addresses here: the offset of an array's
 * element is its index, and that of a field is its place among the object's.
 */

import { lacks } from "../link/gap";
import { findField } from "../link/loader";
import { JavaObject, type Reference, type Value } from "../link/model";
import type { Mirror, Vm } from "../runtime/vm";
import { type Native, type Natives, no, nothing, yes } from "./table";

export function unsafeNatives(vm: Vm): Natives {
  function offsetOf({ reflected }: Mirror, name: JavaObject): bigint {
    return BigInt(reflected.instanceFields.indexOf(findField(reflected, vm.strings.fromJava(name))));
  }

  /** `Kind` is the only kind of array whose elements are of this type. */
  function accessors(type: string, Kind: unknown): Record<string, Native> {
    function keyOf(holder: Reference | null, offset: bigint): string | number {
      if (holder instanceof JavaObject) return holder.type.instanceFields[Number(offset)]?.key ?? lacks("raw memory");
      return holder?.constructor === Kind ? Number(offset) : lacks("raw memory");
    }
    const get = (_: JavaObject, holder: JavaObject, offset: bigint): unknown => holder[keyOf(holder, offset)];
    const put = (_: JavaObject, holder: JavaObject, offset: bigint, value: Value): void => {
      holder[keyOf(holder, offset)] = value;
    };
    return {
      [`get${type}`]: get,
      [`get${type}Volatile`]: get,
      [`put${type}`]: put,
      [`put${type}Volatile`]: put,
      [`compareAndSet${type}`](self: JavaObject, holder: JavaObject, offset: bigint, expected: Value, value: Value) {
        if (get(self, holder, offset) !== expected) return 0;
        put(self, holder, offset, value);
        return 1;
      },
    };
  }

  /** For the atomics that are built on `VarHandle`, which needs method handles. */
  const plainAtomic = {
    "<clinit>": nothing,
    compareAndSet(self: JavaObject, expected: Value, value: Value) {
      if (vm.get(self, "value") !== expected) return 0;
      vm.set(self, "value", value);
      return 1;
    },
  };

  return {
    "jdk/internal/misc/Unsafe": {
      ...accessors("Int", Int32Array),
      ...accessors("Long", BigInt64Array),
      ...accessors("Reference", Array),
      arrayBaseOffset0: no,
      arrayIndexScale0: yes,
      objectFieldOffset0: (_: JavaObject, field: JavaObject) => offsetOf(vm.get(field, "clazz"), vm.get(field, "name")),
      objectFieldOffset1: (_: JavaObject, type: Mirror, name: JavaObject) => offsetOf(type, name),
      ensureClassInitialized0: (_: JavaObject, { reflected }: Mirror) => vm.initialise(reflected),
      loadFence: nothing,
      storeFence: nothing,
      fullFence: nothing,
    },
    "java/lang/invoke/VarHandle": { "<clinit>": nothing },
    "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: yes },
    "java/util/concurrent/atomic/AtomicBoolean": plainAtomic,
    "java/util/concurrent/atomic/AtomicReference": plainAtomic,
  };
}
