/** What an instruction does to the locals and to the operand stack (JVM specification, 6.5). */

import { type Instruction, isWide, type Pool, parseDescriptor } from "../../machine/inspect";

export const [POP, POP2, DUP, DUP2_X2, IINC, GOTO] = [87, 88, 89, 94, 132, 167];
export const [GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD, CHECKCAST] = [178, 179, 180, 181, 192];
const [INVOKESTATIC, INVOKEDYNAMIC, ATHROW, MULTIANEWARRAY, GOTO_W] = [184, 186, 191, 197, 200];

const within = (first: number, last: number) => (it: Instruction) => first <= it.opcode && it.opcode <= last;

export const loadsElement = within(46, 53);
export const storesElement = within(79, 86);
export const callsMethod = within(182, 185);
export const isBranch = (it: Instruction): boolean => within(153, 166)(it) || within(198, 199)(it);
export const fallsThrough = (it: Instruction): boolean =>
  !within(GOTO, 177)(it) && it.opcode !== ATHROW && it.opcode !== GOTO_W;

/** Five opcodes from `first` on have their slot as an operand, and twenty from `firstShort` on have it built in. */
function slotOf(it: Instruction, first: number, firstShort: number): number | undefined {
  if (it.opcode === IINC || within(first, first + 4)(it)) return it.operand;
  return within(firstShort, firstShort + 19)(it) ? (it.opcode - firstShort) % 4 : undefined;
}

export const loadedSlot = (it: Instruction): number | undefined => slotOf(it, 21, 26);
export const storedSlot = (it: Instruction): number | undefined => slotOf(it, 54, 59);

/** From each opcode on, the slots that are taken and the slots that are given. A pattern repeats up to the next. */
const EFFECTS: [number, string][] = [
  [0, "00"],
  [1, "01"],
  [9, "02 02 01 01 01 02 02 01 01 01 01 02"],
  [21, "01 02 01 02 01"],
  [26, "01 01 01 01 02 02 02 02"],
  [46, "21 22 21 22 21 21 21 21"],
  [54, "10 20 10 20 10"],
  [59, "10 10 10 10 20 20 20 20"],
  [79, "30 40 30 40 30 30 30 30"],
  [POP, "10 20 12 23 34 24 35 46 22"],
  [96, "21 42"],
  [116, "11 22"],
  [120, "21 32"],
  [126, "21 42"],
  [IINC, "00 12 11 12 21 21 22 11 12 12 21 22 21 11 11 11"],
  [148, "41 21 21 41 41"],
  [153, "10"],
  [159, "20"],
  [GOTO, "00 01 00 10 10 10 20 10 20 10 00"],
  [187, "01 11 11 11 10 11 11 10 10"],
  [198, "10 10 00"],
];

const slotsOf = (...types: string[]): number =>
  types.reduce((sum, type) => sum + (type === "V" ? 0 : isWide(type) ? 2 : 1), 0);

export function effectOf(it: Instruction, pool: Pool): { takes: number; gives: number } {
  const { opcode, operand } = it;
  if (opcode === MULTIANEWARRAY) return { takes: it.second, gives: 1 };
  if (within(GETSTATIC, PUTFIELD)(it)) {
    const [object, value] = [Number(opcode >= GETFIELD), slotsOf(pool.member(operand).descriptor)];
    const isGet = opcode === GETSTATIC || opcode === GETFIELD;
    return isGet ? { takes: object, gives: value } : { takes: object + value, gives: 0 };
  }
  if (callsMethod(it) || opcode === INVOKEDYNAMIC) {
    const { parameters, result } = parseDescriptor(
      (callsMethod(it) ? pool.member(operand) : pool.callSite(operand)).descriptor,
    );
    const receiver = Number(callsMethod(it) && opcode !== INVOKESTATIC);
    return { takes: receiver + slotsOf(...parameters), gives: slotsOf(result) };
  }
  const [first, pattern] = EFFECTS.findLast(([first]) => first <= opcode) as [number, string];
  const effects = pattern.split(" ");
  const [takes, gives] = effects[(opcode - first) % effects.length] as string;
  return { takes: Number(takes), gives: Number(gives) };
}
