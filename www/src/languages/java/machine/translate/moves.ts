/** Instructions that only move values: constants, locals, and the stack itself. */

import { isWide } from "../classfile/descriptor";
import { literal } from "../link/scope";
import { family, type Rule, type Rules } from "./translation";

/** The order in which opcodes come: int, long, float, double, reference. */
export const TYPES = "IJFDL";
const SHORT_FORMS = [...TYPES].flatMap((type) => [0, 1, 2, 3].map((slot) => ({ type, slot })));

const constant =
  (value: number | bigint | null, wide = false): Rule =>
  ({ stack }) =>
    stack.push(literal(value), wide);

const fromPool =
  (wide: boolean): Rule =>
  ({ stack, pool, writer }, { operand }) => {
    const { strings, loader } = writer.vm;
    const value = pool.constant(operand);
    if (typeof value === "string") stack.push(writer.name(strings.literal(value)));
    else if (typeof value === "object") stack.push(writer.name(writer.vm.mirror(loader.load(value.className))));
    else stack.push(literal(value), wide);
  };

const load =
  (type: string, slot?: number): Rule =>
  ({ stack }, { operand }) =>
    stack.push(`l${slot ?? operand}`, isWide(type));

const store =
  (type: string, slot?: number): Rule =>
  (translation, { operand, pc }) =>
    translation.storeLocal(slot ?? operand, type, translation.stack.pop(), pc);

const DUPLICATES = [1, 2].flatMap((slots) => [0, 1, 2].map((under) => ({ slots, under })));

export const moves: Rules = {
  0: () => {},
  ...family(1, [null, -1, 0, 1, 2, 3, 4, 5], constant),
  ...family(9, [0n, 1n], (long) => constant(long, true)),
  ...family(11, [0, 1, 2], constant),
  ...family(14, [0, 1], (double) => constant(double, true)),
  ...family(
    16,
    ["bipush", "sipush"],
    () =>
      (t, { operand }) =>
        t.stack.push(literal(operand)),
  ),
  ...family(18, [false, false, true], fromPool),
  ...family(21, TYPES, load),
  ...family(26, SHORT_FORMS, ({ type, slot }) => load(type, slot)),
  ...family(54, TYPES, store),
  ...family(59, SHORT_FORMS, ({ type, slot }) => store(type, slot)),
  ...family(87, [1, 2], (slots) => (t) => t.stack.drop(slots)),
  ...family(89, DUPLICATES, (how) => (t) => t.stack.duplicate(how.slots, how.under)),
  // swap
  95: ({ stack }) => {
    stack.duplicate(1, 1);
    stack.drop(1);
  },
  // iinc
  132: (t, { operand, second, pc }) => t.storeLocal(operand, "I", `l${operand}+${literal(second)}|0`, pc),
};
