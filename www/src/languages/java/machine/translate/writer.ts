/** The source for what generated code does with classes: testing, initialising, making and calling. */

import { Flag } from "../classfile/parse";
import type { CallKind, Member } from "../classfile/pool";
import { findMethod } from "../link/loader";
import type { JavaClass, Method } from "../link/model";
import { Scope } from "../link/scope";
import type { Checks } from "../runtime/checks";
import type { Vm } from "../runtime/vm";

const ABOVE_ARRAYS = ["java/lang/Object", "java/lang/Cloneable", "java/io/Serializable"];

/** One of the JVM's checks: the source of a condition, and of the call that throws if it holds. */
export interface Check {
  fault: string;
  raise: string;
}

export class Writer extends Scope {
  constructor(
    readonly vm: Vm,
    readonly checks: Checks,
    /** The method being written, which can call itself as `self`. */
    readonly current?: Method,
  ) {
    super();
  }

  /** For a value that is not null. */
  isInstance(value: string, type: JavaClass): string {
    const mayBeArray = type.element || ABOVE_ARRAYS.includes(type.name);
    return mayBeArray ? this.call(this.checks.isInstance, value, this.name(type)) : `${value}.${type.key}===true`;
  }

  nullCheck(value: string): Check {
    return { fault: `${value}===null`, raise: this.call(this.checks.nullPointer) };
  }

  castCheck(value: string, type: JavaClass): Check {
    const raise = this.call(this.checks.badCast, value, this.name(type));
    return { fault: `${value}!==null&&!(${this.isInstance(value, type)})`, raise };
  }

  /** A statement, or nothing if the class is sure to be ready. The program's classes start afresh in every run. */
  initialise(type: JavaClass): string {
    const isOwn = type === this.current?.owner;
    if (isOwn || (type.isReady && !type.isProgram)) return "";
    return `if(!${this.name(type)}.isReady)${this.call(this.vm.initialise, this.name(type))};`;
  }

  blank(type: JavaClass): string {
    return `new ${this.name(this.vm.layout.constructorOf(type))}()`;
  }

  resolve({ owner, name, descriptor }: Member): Method {
    return findMethod(this.vm.loader.load(owner), name + descriptor);
  }

  /** The receiver comes first in `args`. It must be a plain name, and not null. */
  invoke(kind: CallKind, method: Method, args: string[]): string {
    const isFixed = kind !== "virtual" || method.flags & (Flag.private | Flag.final) || method.owner.flags & Flag.final;
    if (isFixed) return `${this.#body(method)}(${args})`;
    const chosen = `${args[0]}.${this.vm.layout.selector(method)}`;
    // Arrays have Object's methods, but not its prototype.
    return method.owner.parent ? `${chosen}(${args})` : `(${chosen}??${this.#body(method)})(${args})`;
  }

  #body(method: Method): string {
    if (method === this.current) return "self";
    if (method.body) return this.name(method.body);
    return `(${this.name(method)}.body??${this.call(this.vm.bodyOf, this.name(method))})`;
  }
}
