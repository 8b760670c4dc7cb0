/** A Java virtual machine that translates bytecode to JavaScript. It runs JDK 17's own library and compiler. */

export { Archive, packageOf } from "./classfile/archive";
export { type Compilation, Compiler } from "./compiler";
export { findEntry } from "./entry";
export type { Program } from "./link/loader";
export { type Ending, Machine } from "./machine";
export type { World } from "./natives/files";
