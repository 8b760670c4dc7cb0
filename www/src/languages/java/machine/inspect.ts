/** What an observer needs in order to read a program's classes and its values. */

export { isWide, parseDescriptor } from "./classfile/descriptor";
export {
  type ClassFile,
  type Code,
  Flag,
  parseBootstraps,
  parseCode,
  simpleName,
  type Variable,
} from "./classfile/parse";
export type { Pool } from "./classfile/pool";
export { Gap } from "./link/gap";
export { findField, Loader } from "./link/loader";
export {
  type Field,
  isStatic,
  type JavaArray,
  type JavaClass,
  JavaObject,
  type Method,
  type Reference,
  type Value,
} from "./link/model";
export type { Scope } from "./link/scope";
export type { Hooks, Observer } from "./runtime/observer";
export { decode, type Instruction } from "./translate/decode";
