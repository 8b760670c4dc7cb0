/** Instructions that decide what runs next. */

import { family, type Rule, type Rules, type Translation } from "./translation";

const RELATIONS = ["===", "!==", "<", ">=", ">", "<="];

/** Compares with `fixed`, or else the top two values with each other. */
const branch =
  (relation: string, fixed?: string): Rule =>
  (translation, { targets: [target = 0] }) => {
    const [a, b = fixed] = translation.stack.popMany(fixed ? 1 : 2);
    const jump = translation.jump(target);
    translation.emit(`if(${a}${relation}${b})${jump}`);
  };

const goto: Rule = (translation, { targets: [target = 0] }) => translation.leave(translation.jump(target));

const select: Rule = (translation, { keys, targets: [otherwise = 0, ...targets] }) => {
  const value = translation.stack.pop();
  const cases = targets.map((to, index) => (to === otherwise ? "" : `case ${keys[index]}:${translation.jump(to)}`));
  translation.leave(`switch(${value}){${cases.join("")}default:${translation.jump(otherwise)}}`);
};

function giveBack(translation: Translation, result?: string): void {
  translation.weave((hooks) => hooks.leave?.(result));
  translation.leave(`return ${result ?? ""};`);
}

export const jumps: Rules = {
  ...family(153, RELATIONS, (relation) => branch(relation, "0")),
  ...family(159, [...RELATIONS, "===", "!=="], branch),
  167: goto,
  170: select,
  171: select,
  ...family(172, "IJFDL", () => (t) => giveBack(t, t.stack.pop())),
  177: (t) => giveBack(t),
  // athrow
  191: (translation) => {
    const thrown = translation.stack.pop();
    translation.checkNull(thrown);
    translation.leave(`throw ${thrown};`);
  },
  ...family(198, ["===", "!=="], (relation) => branch(relation, "null")),
  200: goto,
};
