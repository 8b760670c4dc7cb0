/** The state of one machine, and the ways into Java from JavaScript. */

import { STRING, zeroOf } from "../classfile/descriptor";
import { Flag } from "../classfile/parse";
import { Reader } from "../classfile/reader";
import { lacks } from "../link/gap";
import { Layout } from "../link/layout";
import { findField, findMethod, type Loader } from "../link/loader";
import {
  type Callable,
  isStatic,
  type JavaClass,
  JavaObject,
  type Method,
  type Reference,
  type Value,
} from "../link/model";
import { ARRAY_KINDS, Arrays } from "./arrays";
import { Heap } from "./heap";
import type { Observer } from "./observer";
import { Strings } from "./strings";
import { Traces } from "./trace";

/** A `java.lang.Class`. */
export interface Mirror extends JavaObject {
  reflected: JavaClass;
}

/** Text is turned into a Java string on its way in. */
type Argument = Value | string;

const hasDefaults = ({ methods }: JavaClass): boolean =>
  [...methods.values()].some(({ flags }) => !(flags & (Flag.abstract | Flag.static)));

export class Vm {
  readonly traces = new Traces();
  readonly heap: Heap;
  readonly layout: Layout;
  readonly arrays: Arrays;
  readonly strings: Strings;
  readonly #mirrors = new Map<JavaClass, Mirror>();
  readonly #arrayTypes = new Map<unknown, JavaClass>();

  constructor(
    readonly loader: Loader,
    memoryLimit: number,
    /** Gives a method its body, the first time that it is called. */
    readonly bind: (method: Method) => Callable,
    readonly observer?: Observer,
  ) {
    this.heap = new Heap({
      limit: memoryLimit,
      statics: () => loader.programClasses.flatMap(({ statics }) => Object.values(statics)),
      isDeepInRecursion: () => this.traces.isDeep(),
    });
    this.layout = new Layout(this.bodyOf, this.heap.charge);
    this.arrays = new Arrays(this.heap, (length) => this.raise("java/lang/NegativeArraySizeException", `${length}`));
    const string = loader.load("java/lang/String");
    this.strings = new Strings(string, this.layout.constructorOf(string));
    for (const [type, Kind] of ARRAY_KINDS) this.#arrayTypes.set(Kind, loader.load(`[${type}`));
  }

  readonly bodyOf = (method: Method): Callable => {
    method.body ??= this.bind(method);
    return method.body;
  };

  readonly classOf = (reference: Reference): JavaClass =>
    (reference as JavaObject).type ?? this.#arrayTypes.get(reference.constructor);

  /** Runs a class's static initialiser, if nothing has yet (JVM specification, 5.5). */
  readonly initialise = (type: JavaClass): void => {
    if (type.isReady) return;
    if (type.hasFailed) this.raise("java/lang/NoClassDefFoundError", `Could not initialize class ${type.dottedName}`);
    type.isReady = true;
    try {
      this.#setConstants(type);
      this.observer?.prepared(type);
      if (!type.isInterface) {
        if (type.parent) this.initialise(type.parent);
        for (const above of type.supertypes) if (above.isInterface && hasDefaults(above)) this.initialise(above);
      }
      const initialiser = type.methods.get("<clinit>()V");
      if (initialiser) this.bodyOf(initialiser)();
    } catch (thrown) {
      type.isReady = false;
      type.hasFailed = true;
      if (!(thrown instanceof JavaObject)) throw thrown;
      // On a JVM the library's own initialisers do not fail.
      if (!type.isProgram) lacks(`${type.dottedName} (${thrown.type.dottedName})`);
      if (this.isInstance(thrown, "java/lang/Error")) throw thrown;
      throw this.construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", thrown);
    }
  };

  /** Makes the program's classes as they were before it ran. Their code stays, and so stays optimised. */
  forgetRun(): void {
    for (const type of this.loader.programClasses) {
      type.isReady = type.hasFailed = false;
      for (const field of type.fields.values()) if (isStatic(field)) type.statics[field.key] = zeroOf(field.descriptor);
      if (type.flags & Flag.enum) this.set(this.mirror(type), "enumConstantDirectory", null);
    }
    this.strings.interned.clear();
    this.heap.reset();
  }

  mirror(type: JavaClass): Mirror {
    let mirror = this.#mirrors.get(type);
    if (!mirror) {
      mirror = Object.assign(this.allocate("java/lang/Class"), { reflected: type });
      if (type.element) this.set(mirror, "componentType", this.mirror(type.element));
      this.#mirrors.set(type, mirror);
    }
    return mirror;
  }

  isInstance(reference: Reference, className: string): boolean {
    return this.classOf(reference).isSubtypeOf(this.loader.load(className));
  }

  /** An object on which no constructor has run. */
  allocate(className: string): JavaObject {
    return new (this.layout.constructorOf(this.loader.load(className)))();
  }

  construct(className: string, descriptor = "()V", ...args: Argument[]): JavaObject {
    const object = this.allocate(className);
    this.call(className, `<init>${descriptor}`, object, ...args);
    return object;
  }

  /** The method as this very class has it, ready to be called. */
  method(className: string, signature: string): Callable {
    const type = this.loader.load(className);
    this.initialise(type);
    return this.bodyOf(findMethod(type, signature));
  }

  call<Result extends Value>(className: string, signature: string, ...args: Argument[]): Result {
    return this.method(className, signature)(...args.map((one) => this.#toValue(one))) as Result;
  }

  /** Calls a method as the receiver's class has it. */
  send<Result extends Value>(receiver: Reference, signature: string, ...args: Argument[]): Result {
    return this.call(this.classOf(receiver).name, signature, receiver, ...args);
  }

  get<Result extends Value>(object: JavaObject, name: string): Result {
    return object[findField(object.type, name).key] as Result;
  }

  set(object: JavaObject, name: string, value: Argument): void {
    object[findField(object.type, name).key] = this.#toValue(value);
  }

  setStatic(className: string, name: string, value: Argument): void {
    const { owner, key } = findField(this.loader.load(className), name);
    owner.statics[key] = this.#toValue(value);
  }

  raise(className: string, message?: string): never {
    throw message === undefined ? this.construct(className) : this.construct(className, `(${STRING})V`, message);
  }

  nonNull<T>(reference: T | null): T {
    return reference ?? this.raise("java/lang/NullPointerException");
  }

  #toValue(argument: Argument): Value {
    return typeof argument === "string" ? this.strings.toJava(argument) : argument;
  }

  #setConstants({ fields, file, statics }: JavaClass): void {
    for (const field of fields.values()) {
      const attribute = isStatic(field) && field.attributes.get("ConstantValue");
      if (!attribute || !file) continue;
      const constant = file.pool.constant(new Reader(attribute).u2());
      if (typeof constant === "object") continue;
      statics[field.key] = typeof constant === "string" ? this.strings.literal(constant) : constant;
    }
  }
}
