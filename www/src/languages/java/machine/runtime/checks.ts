/** What generated code calls when one of the JVM's checks fails, or is too long to write out. */

import { type JavaArray, type JavaClass, JavaObject, type ObjectArray, type Reference } from "../link/model";
import type { Vm } from "./vm";

export function createChecks(vm: Vm) {
  const object = vm.loader.load("java/lang/Object");
  const isInstance = (value: Reference, type: JavaClass): boolean => vm.classOf(value).isSubtypeOf(type);
  return {
    isInstance,
    nullPointer: (): never => vm.raise("java/lang/NullPointerException"),
    divisionByZero: (): never => vm.raise("java/lang/ArithmeticException", "/ by zero"),
    badIndex(array: JavaArray | null, index: number): never {
      const message = `Index ${index} out of bounds for length ${vm.nonNull(array).length}`;
      return vm.raise("java/lang/ArrayIndexOutOfBoundsException", message);
    },
    badCast(value: Reference, type: JavaClass): never {
      const message = `class ${vm.classOf(value).dottedName} cannot be cast to class ${type.dottedName}`;
      return vm.raise("java/lang/ClassCastException", message);
    },
    checkStore({ type: { element = object } }: ObjectArray, value: Reference | null): void {
      if (element === object || value === null || (value as JavaObject).type === element) return;
      if (!isInstance(value, element)) vm.raise("java/lang/ArrayStoreException", vm.classOf(value).dottedName);
    },
    /** Java catches only what Java threw. All else ends the run, and no `finally` stands in its way. */
    caught(thrown: unknown): JavaObject {
      if (thrown instanceof JavaObject) return thrown;
      throw thrown;
    },
  };
}

export type Checks = ReturnType<typeof createChecks>;
