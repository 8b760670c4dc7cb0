/** Lambdas and method references. Each place that makes one gets a class, whose fields hold what it captures. */

import { isPrimitive, PRIMITIVES, parseDescriptor } from "../classfile/descriptor";
import { Flag } from "../classfile/parse";
import type { Pool, Signature } from "../classfile/pool";
import { addField } from "../link/loader";
import type { Callable, JavaClass } from "../link/model";
import { CONVERSIONS } from "./arithmetic";
import { type Check, Writer } from "./writer";

const statement = ({ fault, raise }: Check): string => `if(${fault})${raise};`;

/** The statements that turn the variable `value` from one type into another, by boxing, unboxing or widening. */
function adapt(writer: Writer, value: string, from: string, to: string): string {
  if (from === to || to === "V") return "";
  if (isPrimitive(from) && isPrimitive(to)) {
    const widen = CONVERSIONS[("JFD".includes(from) ? from : "I") + to];
    return widen && "JFD".includes(to) ? `${value}=${widen(value, writer)};` : "";
  }
  if (isPrimitive(from)) {
    const owner = PRIMITIVES[from].box;
    const box = writer.resolve({ owner, name: "valueOf", descriptor: `(${from})L${owner};` });
    return `${writer.initialise(box.owner)}${value}=${writer.invoke("static", box, [value])};`;
  }
  if (!isPrimitive(to)) return "";
  const [held, { box, name }] = Object.entries(PRIMITIVES).find(([, { box }]) => from === `L${box};`) ?? [
    to,
    PRIMITIVES[to],
  ];
  const unbox = writer.resolve({ owner: box, name: `${name}Value`, descriptor: `()${held}` });
  const unboxed = `${statement(writer.nullCheck(value))}${value}=${writer.invoke("virtual", unbox, [value])};`;
  return unboxed + adapt(writer, value, held, to);
}

/** The body of the interface's method. `exact` is its descriptor with the generic types filled in. */
function forwarder(writer: Writer, { instanceFields }: JavaClass, handle: ReturnType<Pool["handle"]>, exact: string) {
  const { kind, owner } = handle;
  const [given, wanted, target] = [parseDescriptor(exact), parseDescriptor(handle.descriptor), writer.resolve(handle)];
  const hasReceiver = kind === "virtual" || kind === "special";
  const types = hasReceiver ? [`L${owner};`, ...wanted.parameters] : wanted.parameters;
  const parameters = given.parameters.map((_, index) => `p${index}`);
  const args = [...instanceFields.map(({ key }) => `lambda.${key}`), ...parameters];

  let body = "";
  for (const [index, type] of given.parameters.entries()) {
    if (!isPrimitive(type)) body += statement(writer.castCheck(`p${index}`, writer.vm.loader.typeOf(type)));
    body += adapt(writer, `p${index}`, type, types[instanceFields.length + index] ?? type);
  }
  body += hasReceiver ? statement(writer.nullCheck(args[0] ?? "")) : writer.initialise(target.owner);
  if (kind === "new") body += `var r=${writer.blank(target.owner)};${writer.invoke(kind, target, ["r", ...args])};`;
  else body += `var r=${writer.invoke(kind, target, args)};${adapt(writer, "r", wanted.result, given.result)}`;
  return writer.evaluate<Callable>(`function(${["lambda", ...parameters]}){${body}return r}`);
}

/** What `altMetafactory` is told besides: further interfaces, and further descriptors of the method. */
function readExtras(pool: Pool, [flagsAt, ...rest]: number[]): { markers: string[]; bridges: string[] } {
  const flags = flagsAt ? Number(pool.constant(flagsAt)) : 0;
  const names = (): string[] => rest.splice(0, Number(pool.constant(rest.shift() ?? 0))).map((at) => pool.name(at));
  const markers = [...(flags & 1 ? ["java/io/Serializable"] : []), ...(flags & 2 ? names() : [])];
  return { markers, bridges: flags & 4 ? names() : [] };
}

let count = 0;

export function linkLambda(writer: Writer, host: JavaClass, pool: Pool, site: Signature, args: number[]): Callable {
  const { vm, checks } = writer;
  const [erased = 0, handle = 0, exact = 0, ...extras] = args;
  const { parameters: captured, result } = parseDescriptor(site.descriptor);
  const { markers, bridges } = readExtras(pool, extras);
  const interfaces = [vm.loader.typeOf(result), ...markers.map((name) => vm.loader.load(name))];
  const owner = vm.loader.invent(`${host.name}$$Lambda$${++count}`, interfaces);
  const keys = captured.map((type, index) => addField(owner, `arg$${index}`, type).key);

  const body = forwarder(new Writer(vm, checks), owner, pool.handle(handle), pool.name(exact));
  for (const descriptor of [pool.name(erased), ...bridges]) {
    const { name } = site;
    owner.methods.set(name + descriptor, { name, descriptor, flags: Flag.public, attributes: new Map(), owner, body });
  }
  if (keys.length === 0) {
    const only = vm.allocate(owner.name);
    return () => only;
  }
  const stores = keys.map((key) => `lambda.${key}=${key};`).join("");
  return writer.evaluate(`function(${keys}){var lambda=${writer.blank(owner)};${stores}return lambda}`);
}
