import { isPrimitive } from "../classfile/descriptor";
import type { JavaClass, Method } from "../link/model";
import type { Hooks } from "../runtime/observer";
import { type Instruction, mayAllocate } from "./decode";
import type { Writer } from "./writer";

/** The rest of the library keeps only what the program hands it, but a stream gathers its results out of sight. */
export const holdsRoots = ({ isProgram, name }: JavaClass): boolean =>
  isProgram || name === "java/util/stream/AbstractPipeline";

/** Has a method show the heap's census what its variables hold. One that cannot allocate is spared the cost. */
export function showRoots(writer: Writer, method: Method, instructions: Instruction[]): Hooks {
  if (!instructions.some(mayAllocate)) return {};
  const { locals } = writer.vm.heap;
  const places = new Map<number, number>();
  function show(slot: number, value: string): string {
    if (!places.has(slot)) places.set(slot, locals.push(null) - 1);
    return `${writer.name(locals)}[${places.get(slot)}]=${value};`;
  }
  // Most constructors are run very often, and are over at once.
  const isBrief = method.name === "<init>" && instructions.every(({ pc, targets }) => targets.every((to) => to > pc));
  return {
    enter: (parameters) =>
      parameters.map(({ slot, type, value }) => (isBrief || isPrimitive(type) ? "" : show(slot, value))).join(""),
    storeLocal: (slot, type, value) => (type === "L" ? show(slot, value) : ""),
  };
}
