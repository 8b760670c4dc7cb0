/**
 * `invokedynamic`. A JVM links it by running a bootstrap method that spins bytecode. javac uses only three kinds, for
 * lambdas, joining strings and records, so those are done directly.
 */

import { isPrimitive, OBJECT, PRIMITIVES, parseDescriptor, STRING } from "../classfile/descriptor";
import { type ClassFile, parseBootstraps, simpleName } from "../classfile/parse";
import type { Signature } from "../classfile/pool";
import { lacks } from "../link/gap";
import type { Callable, Field, JavaClass, JavaObject, Value } from "../link/model";
import type { Vm } from "../runtime/vm";
import { linkLambda } from "./lambda";
import { Writer } from "./writer";

const BUILDER = "java/lang/StringBuilder";
/** What stands in a recipe for the next argument, and for the next constant. */
const [ARGUMENT, CONSTANT] = ["\u0001", "\u0002"];

function linkJoin(writer: Writer, { descriptor }: Signature, [recipe = "", ...constants]: string[]): Callable {
  const call = (name: string, descriptor: string, ...args: string[]): string =>
    writer.invoke("special", writer.resolve({ owner: BUILDER, name, descriptor }), ["text", ...args]);
  const append = (type: string, value: string): string => `${call("append", `(${type})L${BUILDER};`, value)};`;
  const { parameters } = parseDescriptor(descriptor);
  const builder = writer.vm.loader.load(BUILDER);
  let body = `${writer.initialise(builder)}var text=${writer.blank(builder)};${call("<init>", "()V")};`;
  let next = 0;
  for (const piece of recipe.split(new RegExp(`([${ARGUMENT}${CONSTANT}])`)).filter(Boolean)) {
    if (piece === ARGUMENT) {
      const type = parameters[next] ?? OBJECT;
      body += append(isPrimitive(type) ? type.replace(/[BS]/, "I") : type === STRING ? type : OBJECT, `p${next++}`);
    } else {
      const text = piece === CONSTANT ? (constants.shift() ?? "") : piece;
      body += append(STRING, writer.name(writer.vm.strings.literal(text)));
    }
  }
  const names = parameters.map((_, index) => `p${index}`);
  return writer.evaluate(`function(${names}){${body}return ${call("toString", `()${STRING}`)}}`);
}

/** A record's `equals`, `hashCode` or `toString`. */
function linkRecord(vm: Vm, type: JavaClass, file: ClassFile, name: string): Callable {
  const read = (record: Value, { key }: Field): Value => (record as JavaObject)[key] as Value;
  /** For each component, a static method of its box, or else of `Objects`. */
  const helpers = (ofPrimitive: (type: string) => string, ofObject: string) =>
    type.instanceFields.map((field) => {
      const { descriptor } = field;
      const [owner, signature] = isPrimitive(descriptor)
        ? [PRIMITIVES[descriptor].box, ofPrimitive(descriptor)]
        : ["java/util/Objects", ofObject];
      return { field, apply: vm.method(owner, signature) };
    });

  if (name === "hashCode") {
    const parts = helpers((type) => `hashCode(${type})I`, `hashCode(${OBJECT})I`);
    return (self) =>
      parts.reduce((sum, { field, apply }) => (Math.imul(sum, 31) + Number(apply(read(self, field)))) | 0, 0);
  }
  if (name === "equals") {
    const parts = helpers((type) => `compare(${type}${type})I`, `equals(${OBJECT}${OBJECT})Z`);
    const agree = (self: Value, other: Value): boolean =>
      parts.every(
        ({ field, apply }) => !apply(read(self, field), read(other, field)) === isPrimitive(field.descriptor),
      );
    return (self, other) => Number((other as JavaObject | null)?.type === type && agree(self, other));
  }
  const parts = helpers((type) => `toString(${type})${STRING}`, `toString(${OBJECT})${STRING}`);
  return (self) => {
    const shown = parts.map(({ field, apply }) => {
      const text = apply(read(self, field)) as JavaObject | null;
      return `${field.name}=${text && vm.strings.fromJava(text)}`;
    });
    return vm.strings.toJava(`${simpleName(file)}[${shown.join(", ")}]`);
  };
}

export function linkCallSite(
  { vm, checks }: Writer,
  host: JavaClass,
  site: Signature & { bootstrap: number },
): Callable {
  const file = host.file as ClassFile;
  const { name, args } = parseBootstraps(file)[site.bootstrap] ?? lacks("a call site");
  const writer = new Writer(vm, checks);
  if (name === "metafactory" || name === "altMetafactory") return linkLambda(writer, host, file.pool, site, args);
  if (name === "bootstrap") return linkRecord(vm, host, file, site.name);
  if (name !== "makeConcatWithConstants") lacks(name);
  const texts = args.map((index) => String(file.pool.constant(index)));
  return linkJoin(writer, site, texts);
}
