/** Instructions on objects and arrays. A reference on the stack is always a plain name, so it may be used twice. */

import { isWide, parseDescriptor } from "../classfile/descriptor";
import type { CallKind } from "../classfile/pool";
import { findField } from "../link/loader";
import { type Callable, type Field, isStatic, type Value } from "../link/model";
import { ARRAY_KINDS } from "../runtime/arrays";
import { linkCallSite } from "./dynamic";
import { family, type Rule, type Rules, type Translation } from "./translation";

const ELEMENTS = "IJFDLBCS";

/**
 * Outside a typed array there is only `undefined`, so the engine's own check of an index can serve as ours, and is
 * quicker than asking for the length. But to read a `long` just for that would make a bigint.
 */
function checkIndex(translation: Translation, type: string, array: string, index: string): void {
  const { writer } = translation;
  const isOutside = "LJ".includes(type) ? `${index}>>>0>=${array}.length` : `${array}[${index}]===undefined`;
  translation.check({
    fault: `${array}===null||${isOutside}`,
    raise: writer.call(writer.checks.badIndex, array, index),
  });
}

const loadElement =
  (type: string): Rule =>
  (translation) => {
    translation.stack.simplify(2);
    const [array = "", index = ""] = translation.stack.popMany(2);
    if (type === "L") {
      checkIndex(translation, type, array, index);
      translation.stack.compute(`${array}[${index}]`);
      return;
    }
    const { writer } = translation;
    translation.checkNull(array);
    translation.stack.compute(`${array}[${index}]??${writer.call(writer.checks.badIndex, array, index)}`, isWide(type));
  };

const storeElement =
  (type: string): Rule =>
  (translation) => {
    const { stack, writer } = translation;
    stack.simplify(3);
    const [array = "", index = "", value = ""] = stack.popMany(3);
    checkIndex(translation, type, array, index);
    if (type === "L") translation.emit(`${writer.call(writer.checks.checkStore, array, value)};`);
    translation.emit(`${array}[${index}]=${value};`);
    translation.weave((hooks) => hooks.storeElement?.(array, index));
  };

function fieldAt({ pool, writer }: Translation, index: number): Field {
  const { owner, name } = pool.member(index);
  return findField(writer.vm.loader.load(owner), name);
}

/** The source of what holds a field: its class's statics, once ready, or its object, which is popped and checked. */
function holderOf(translation: Translation, field: Field): string {
  const { stack, writer } = translation;
  if (isStatic(field)) {
    translation.emit(writer.initialise(field.owner));
    return writer.name(field.owner.statics);
  }
  const object = stack.pop();
  translation.checkNull(object);
  return object;
}

const getField: Rule = (translation, { operand }) => {
  const field = fieldAt(translation, operand);
  translation.stack.compute(`${holderOf(translation, field)}.${field.key}`, isWide(field.descriptor));
};

const putField: Rule = (translation, { operand }) => {
  const value = translation.stack.pop();
  const field = fieldAt(translation, operand);
  const holder = holderOf(translation, field);
  translation.emit(`${holder}.${field.key}=${value};`);
  translation.weave((hooks) => (isStatic(field) ? hooks.storeStatic?.(field, value) : hooks.storeField?.(holder)));
};

function finishCall(translation: Translation, call: string, result: string): void {
  if (result === "V") translation.emit(`${call};`);
  else translation.stack.compute(call, isWide(result));
}

const invoke =
  (kind: CallKind): Rule =>
  (translation, { operand }) => {
    const { stack, writer, pool } = translation;
    const method = writer.resolve(pool.member(operand));
    const { parameters, result } = parseDescriptor(method.descriptor);
    const args = stack.popMany(parameters.length + (kind === "static" ? 0 : 1));
    if (kind === "static") translation.emit(writer.initialise(method.owner));
    else if (method.name !== "<init>") translation.checkNull(args[0] ?? "");
    else if (!method.owner.parent) return;
    finishCall(translation, writer.invoke(kind, method, args), result);
  };

const invokeDynamic: Rule = (translation, { operand }) => {
  const { stack, writer, pool, owner } = translation;
  const site = pool.callSite(operand);
  const { parameters, result } = parseDescriptor(site.descriptor);
  const link: { target: Callable } = {
    target(...args: Value[]) {
      link.target = linkCallSite(writer, owner, site);
      return link.target(...args);
    },
  };
  finishCall(translation, `${writer.name(link)}.target(${stack.popMany(parameters.length)})`, result);
};

const newObject: Rule = (translation, { operand }) => {
  const type = translation.classAt(operand);
  translation.emit(translation.writer.initialise(type));
  translation.stack.compute(translation.writer.blank(type));
};

const newPrimitives: Rule = ({ stack, writer }, { operand }) => {
  const Kind = ARRAY_KINDS.get("ZCFDBSIJ".charAt(operand - 4));
  stack.compute(writer.call(writer.vm.arrays.primitives, writer.name(Kind), stack.pop()));
};

const newObjects: Rule = (translation, { operand }) => {
  const { stack, writer } = translation;
  const type = writer.vm.loader.arrayOf(translation.classAt(operand));
  stack.compute(writer.call(writer.vm.arrays.objects, writer.name(type), stack.pop()));
};

const newGrid: Rule = (translation, { operand, second }) => {
  const { stack, writer } = translation;
  const type = translation.classAt(operand);
  stack.compute(writer.call(writer.vm.arrays.create, writer.name(type), `[${stack.popMany(second)}]`));
};

const arrayLength: Rule = (translation) => {
  const array = translation.stack.pop();
  translation.checkNull(array);
  translation.stack.defer(`${array}.length`);
};

const checkCast: Rule = (translation, { operand }) => {
  translation.stack.duplicate(1, 0);
  translation.check(translation.writer.castCheck(translation.stack.pop(), translation.classAt(operand)));
};

const instanceOf: Rule = (translation, { operand }) => {
  const value = translation.stack.pop();
  const test = translation.writer.isInstance(value, translation.classAt(operand));
  translation.stack.defer(`${value}!==null&&${test}?1:0`);
};

export const objects: Rules = {
  ...family(46, ELEMENTS, loadElement),
  ...family(79, ELEMENTS, storeElement),
  ...family(178, [getField, putField, getField, putField], (rule) => rule),
  ...family<CallKind>(182, ["virtual", "special", "static", "virtual"], invoke),
  186: invokeDynamic,
  187: newObject,
  188: newPrimitives,
  189: newObjects,
  190: arrayLength,
  192: checkCast,
  193: instanceOf,
  // Only one thread runs at a time, so a monitor is always free.
  ...family(194, ["enter", "exit"], () => (t) => t.checkNull(t.stack.pop())),
  197: newGrid,
};
