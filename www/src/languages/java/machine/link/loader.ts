/** Finds classes by name, and their members by the JVM's rules of inheritance. */

import type { Archive } from "../classfile/archive";
import { isPrimitive, PRIMITIVES, zeroOf } from "../classfile/descriptor";
import { Flag, parseClass } from "../classfile/parse";
import { lacks } from "./gap";
import { type Field, isStatic, JavaClass, type Method } from "./model";

/** Class files by name. */
export type Program = Map<string, Uint8Array>;

export class Loader {
  /** Those of the program's classes that have been loaded. */
  readonly programClasses: JavaClass[] = [];
  readonly #classes = new Map<string, JavaClass>();
  #count = 0;

  constructor(
    readonly library: Archive,
    readonly program: Program,
  ) {}

  has(name: string): boolean {
    return this.program.has(name) || this.library.get(name) !== undefined;
  }

  /** An array's class is named by its descriptor. */
  load(name: string): JavaClass {
    return this.#classes.get(name) ?? this.#keep(name, name[0] === "[" ? this.#array(name) : this.#read(name));
  }

  typeOf(descriptor: string): JavaClass {
    if (!isPrimitive(descriptor)) return this.load(descriptor[0] === "L" ? descriptor.slice(1, -1) : descriptor);
    // No class can have a semicolon in its name.
    const key = `;${descriptor}`;
    return (
      this.#classes.get(key) ?? this.#keep(key, new JavaClass(this.#key(), PRIMITIVES[descriptor].name, descriptor))
    );
  }

  arrayOf(element: JavaClass): JavaClass {
    return this.load(`[${element.descriptor}`);
  }

  /** A class that has no file. */
  invent(name: string, interfaces: JavaClass[], descriptor = `L${name};`): JavaClass {
    const type = new JavaClass(this.#key(), name, descriptor, this.load("java/lang/Object"), interfaces);
    type.isReady = true;
    return this.#keep(name, type);
  }

  #key(): string {
    return `is${this.#count++}`;
  }

  #keep(name: string, type: JavaClass): JavaClass {
    this.#classes.set(name, type);
    return type;
  }

  #array(name: string): JavaClass {
    const element = this.typeOf(name.slice(1));
    const type = this.invent(name, [this.load("java/lang/Cloneable"), this.load("java/io/Serializable")], name);
    type.element = element;
    return type;
  }

  #read(name: string): JavaClass {
    const fromLibrary = this.library.get(name);
    const file = parseClass(fromLibrary ?? this.program.get(name) ?? lacks(name.replaceAll("/", ".")));
    const parent = file.parent === undefined ? undefined : this.load(file.parent);
    const interfaces = file.interfaces.map((one) => this.load(one));
    const owner = new JavaClass(this.#key(), name, `L${name};`, parent, interfaces);
    owner.file = file;
    owner.flags = file.flags;
    owner.isProgram = !fromLibrary;
    for (const declared of file.fields) {
      addField(owner, declared.name, declared.descriptor, declared.flags, declared.attributes);
    }
    for (const { name, descriptor, flags, attributes } of file.methods) {
      owner.methods.set(name + descriptor, { name, descriptor, flags, attributes, owner, body: undefined });
    }
    const statics = [...owner.fields.values()].filter(isStatic);
    owner.statics = Object.fromEntries(statics.map(({ key, descriptor }) => [key, zeroOf(descriptor)]));
    if (owner.isProgram) this.programClasses.push(owner);
    return owner;
  }
}

export function addField(owner: JavaClass, name: string, descriptor: string, flags = 0, attributes = new Map()): Field {
  // Engines give objects with the same keys one shape, and so would mix up the types of different classes' statics.
  const key = flags & Flag.static ? `${owner.key}_${owner.fields.size}` : `f${owner.instanceFields.length}`;
  const field: Field = { name, descriptor, flags, attributes, owner, key };
  owner.fields.set(name, field);
  if (!isStatic(field)) owner.instanceFields.push(field);
  return field;
}

export function findField(type: JavaClass, name: string): Field {
  const search = (one: JavaClass | undefined): Field | undefined =>
    one && (one.fields.get(name) ?? one.interfaces.map(search).find(Boolean) ?? search(one.parent));
  return search(type) ?? lacks(`${type.dottedName}.${name}`);
}

/** A class's method comes before an interface's, and among those a default that no other overrides. */
export function findMethod(type: JavaClass, signature: string): Method {
  for (let one: JavaClass | undefined = type; one; one = one.parent) {
    const method = one.methods.get(signature);
    if (method) return method;
  }
  const offered = [...type.supertypes]
    .flatMap((one) => one.methods.get(signature) ?? [])
    .filter(({ flags }) => !(flags & (Flag.static | Flag.private)));
  const nearest = offered.filter((a) => !offered.some((b) => b !== a && b.owner.supertypes.has(a.owner)));
  return (
    nearest.find(({ flags }) => !(flags & Flag.abstract)) ?? nearest[0] ?? lacks(`${type.dottedName}.${signature}`)
  );
}
