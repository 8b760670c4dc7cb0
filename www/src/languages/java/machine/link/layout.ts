/** Gives each Java class a JavaScript one, so that the engine's own prototypes do the dispatching. */

import { packageOf } from "../classfile/archive";
import { sizeOf, zeroOf } from "../classfile/descriptor";
import { Flag } from "../classfile/parse";
import { findMethod } from "./loader";
import { type Callable, type JavaClass, JavaObject, type Method, type Value } from "./model";
import { literal, Scope } from "./scope";

const HEADER = 12;

const isVirtual = ({ flags, name }: Method): boolean => !(flags & (Flag.static | Flag.private)) && name[0] !== "<";
const isPackagePrivate = ({ flags }: Method): boolean => !(flags & (Flag.public | Flag.protected | Flag.private));

export class Layout {
  readonly #selectors = new Map<string, string>();

  constructor(
    readonly bodyOf: (method: Method) => Callable,
    /** Hears of the size of each new object. */
    readonly charge: (bytes: number) => void,
  ) {}

  /** The property under which objects hold `method`, or whatever overrides it. */
  selector(method: Method): string {
    const reach = isPackagePrivate(method) ? `${packageOf(method.owner.name)};` : "";
    const signature = reach + method.name + method.descriptor;
    let selector = this.#selectors.get(signature);
    if (selector === undefined) {
      selector = `m${this.#selectors.size}`;
      this.#selectors.set(signature, selector);
    }
    return selector;
  }

  constructorOf(type: JavaClass): new () => JavaObject {
    type.Instance ??= this.#layOut(type);
    return type.Instance;
  }

  #layOut(type: JavaClass): new () => JavaObject {
    const { instanceFields } = type;
    type.size = (instanceFields.reduce((sum, field) => sum + sizeOf(field.descriptor), HEADER) + 7) & ~7;
    const scope = new Scope();
    const blanks = instanceFields.map(({ key, descriptor }) => `this.${key}=${literal(zeroOf(descriptor))};`);
    const source = `function(){${scope.call(this.charge, type.size)};this.mark=0;${blanks.join("")}}`;
    const Instance = scope.evaluate<new () => JavaObject>(source);
    Instance.prototype = this.#prototype(type);
    return Instance;
  }

  #prototype(type: JavaClass): JavaObject {
    const { parent } = type;
    const prototype = Object.create((parent ? this.constructorOf(parent) : JavaObject).prototype);
    const install = (declared: Method, chosen: Method): void => {
      const selector = this.selector(declared);
      const onFirstCall = (...args: Value[]): Value => {
        prototype[selector] = this.bodyOf(chosen);
        return prototype[selector](...args);
      };
      prototype[selector] = chosen.body ?? onFirstCall;
    };
    prototype.type = type;
    for (const added of type.supertypes) {
      if (parent?.supertypes.has(added)) continue;
      prototype[added.key] = true;
      for (const [signature, method] of added.methods) {
        if (!isVirtual(method) || method.flags & Flag.abstract) continue;
        install(method, added === type ? method : findMethod(type, signature));
      }
    }
    // What is private to a package is overridden only from within it.
    for (let above = parent; above; above = above.parent) {
      if (packageOf(above.name) !== packageOf(type.name)) continue;
      for (const [signature, method] of type.methods) {
        const overridden = above.methods.get(signature);
        if (overridden && isVirtual(method) && isPackagePrivate(overridden)) install(overridden, method);
      }
    }
    return prototype;
  }
}
