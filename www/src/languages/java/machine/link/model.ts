/** Java's values and classes, as the machine holds them. */

import { type ClassFile, type Declaration, Flag } from "../classfile/parse";

/** A `long` is a bigint. Every other primitive is a number, booleans and characters too. */
export type Value = number | bigint | Reference | null;
export type Reference = JavaObject | JavaArray;

/** Its fields, its virtual methods and its supertypes are properties, under keys that the machine makes up. */
export class JavaObject {
  declare readonly type: JavaClass;
  [key: string]: unknown;
}

export type PrimitiveArray =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Int32Array | BigInt64Array | Float32Array | Float64Array;

export interface ObjectArray extends Array<Reference | null> {
  type: JavaClass;
}

export type JavaArray = PrimitiveArray | ObjectArray;

/** An instance method takes its receiver as its first argument. */
export type Callable = (...args: Value[]) => Value;

export interface Field extends Declaration {
  owner: JavaClass;
  /** In an object, or in its class's `statics`. */
  key: string;
}

export interface Method extends Declaration {
  owner: JavaClass;
  /** Made when it is first called. */
  body: Callable | undefined;
}

export const isStatic = ({ flags }: Declaration): boolean => (flags & Flag.static) !== 0;

export class JavaClass {
  /** Itself, and all that it extends or implements. */
  readonly supertypes = new Set<JavaClass>([this]);
  readonly fields = new Map<string, Field>();
  /** By name and descriptor together. */
  readonly methods = new Map<string, Method>();
  /** With those that it inherits. */
  readonly instanceFields: Field[];
  statics: Record<string, Value> = {};
  /** Whether its initialiser has begun, and not failed. */
  isReady = false;
  hasFailed = false;
  /** Whether it is the program's rather than the library's. */
  isProgram = false;
  flags: number = Flag.public | Flag.final | Flag.abstract;
  file: ClassFile | undefined;
  /** If it is an array's class. */
  element: JavaClass | undefined;
  /** Makes a blank instance. It is laid out when the first is wanted. */
  Instance: (new () => JavaObject) | undefined;
  /** Of an instance, in bytes. */
  size = 0;

  constructor(
    /** The property that is true of its instances. */
    readonly key: string,
    readonly name: string,
    readonly descriptor: string,
    readonly parent?: JavaClass,
    readonly interfaces: JavaClass[] = [],
  ) {
    for (const direct of parent ? [parent, ...interfaces] : interfaces) {
      for (const type of direct.supertypes) this.supertypes.add(type);
    }
    this.instanceFields = [...(parent?.instanceFields ?? [])];
  }

  get isInterface(): boolean {
    return (this.flags & Flag.interface) !== 0;
  }

  get dottedName(): string {
    return this.name.replaceAll("/", ".");
  }

  isSubtypeOf(other: JavaClass): boolean {
    return this.supertypes.has(other) || (!!this.element && !!other.element && this.element.isSubtypeOf(other.element));
  }
}
