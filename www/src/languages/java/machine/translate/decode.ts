/** Splits bytecode into instructions. What they mean is left to the tables beside this file. */

import { Reader } from "../classfile/reader";

export interface Instruction {
  /** Its place in the method. */
  pc: number;
  opcode: number;
  /** A slot, a place in the pool or a small constant. */
  operand: number;
  /** The step of an increment, or the dimensions of a new array. */
  second: number;
  /** Where it may jump. A switch has its default first, and then a target for each of `keys`. */
  targets: number[];
  keys: number[];
}

const [BIPUSH, SIPUSH, LDC, IINC, TABLESWITCH, LOOKUPSWITCH] = [16, 17, 18, 132, 170, 171];
const [INVOKEINTERFACE, INVOKEDYNAMIC, NEWARRAY, WIDE, MULTIANEWARRAY, GOTO_W] = [185, 186, 188, 196, 197, 200];

const within = (opcode: number, first: number, last: number): boolean => first <= opcode && opcode <= last;
const namesSlot = (opcode: number): boolean => within(opcode, 21, 25) || within(opcode, 54, 58) || opcode === IINC;
const isBranch = (opcode: number): boolean => within(opcode, 153, 167) || within(opcode, 198, 199);
const namesConstant = (opcode: number): boolean =>
  within(opcode, 19, 20) || within(opcode, 178, 189) || within(opcode, 192, 193) || opcode === MULTIANEWARRAY;

function readSwitch(reader: Reader, { pc, opcode, keys, targets }: Instruction): void {
  reader.at = (pc + 4) & ~3;
  targets.push(pc + reader.s4());
  const low = opcode === TABLESWITCH ? reader.s4() : 1;
  const high = reader.s4();
  for (let key = low; key <= high; key++) {
    keys.push(opcode === TABLESWITCH ? key : reader.s4());
    targets.push(pc + reader.s4());
  }
}

function readInstruction(reader: Reader): Instruction {
  const pc = reader.at;
  const first = reader.u1();
  const isWide = first === WIDE;
  const opcode = isWide ? reader.u1() : first;
  const instruction: Instruction = { pc, opcode, operand: 0, second: 0, targets: [], keys: [] };

  if (opcode === BIPUSH) instruction.operand = reader.s1();
  else if (opcode === SIPUSH) instruction.operand = reader.s2();
  else if (opcode === LDC || opcode === NEWARRAY) instruction.operand = reader.u1();
  else if (namesSlot(opcode)) instruction.operand = isWide ? reader.u2() : reader.u1();
  else if (namesConstant(opcode)) instruction.operand = reader.u2();
  else if (isBranch(opcode)) instruction.targets.push(pc + reader.s2());
  else if (opcode === GOTO_W) instruction.targets.push(pc + reader.s4());
  else if (opcode === TABLESWITCH || opcode === LOOKUPSWITCH) readSwitch(reader, instruction);

  if (opcode === IINC) instruction.second = isWide ? reader.s2() : reader.s1();
  else if (opcode === MULTIANEWARRAY) instruction.second = reader.u1();
  else if (opcode === INVOKEINTERFACE || opcode === INVOKEDYNAMIC) reader.skip(2);
  return instruction;
}

export function decode(bytes: Uint8Array): Instruction[] {
  const reader = new Reader(bytes);
  const instructions: Instruction[] = [];
  while (reader.at < bytes.length) instructions.push(readInstruction(reader));
  return instructions;
}

/** Whether it calls a method or makes an object or an array. */
export function mayAllocate({ opcode }: Instruction): boolean {
  return within(opcode, 182, 189) || opcode === MULTIANEWARRAY;
}
