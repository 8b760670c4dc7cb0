import type { Field, JavaClass, Method, Reference } from "../link/model";
import type { Scope } from "../link/scope";

/** Statements to weave into a method. Each is given the sources of values, which it may use more than once. */
export interface Hooks {
  enter?(parameters: { slot: number; type: string; value: string }[]): string;
  /** Before the instruction at `pc`, however it is reached. */
  reach?(pc: number): string;
  /** `type` is a primitive's descriptor, or `L` for any reference. */
  storeLocal?(slot: number, type: string, value: string, pc: number): string;
  storeStatic?(field: Field, value: string): string;
  storeField?(object: string): string;
  storeElement?(array: string, index: string): string;
  leave?(result?: string): string;
  /** Something is thrown out of the method, by Java or by the machine. */
  unwind?(thrown: string): string;
}

/** Follows all that a machine does. A machine that has none writes no code for one. */
export interface Observer {
  /** For any method that has bytecode, the library's too. `scope` gives names to what the statements call. */
  hooks(method: Method, scope: Scope): Hooks;
  /** A class's statics have their first values, and its initialiser is about to run. */
  prepared(type: JavaClass): void;
  /** A native method has written to an array. */
  wrote(array: Reference): void;
}
