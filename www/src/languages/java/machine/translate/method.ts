/** Turns a method's bytecode into a JavaScript function, in one pass from its first instruction to its last. */

import { isWide, parseDescriptor } from "../classfile/descriptor";
import { type ClassFile, type Code, type Handler, parseCode } from "../classfile/parse";
import { Gap, lacks } from "../link/gap";
import { type Callable, isStatic, type Method } from "../link/model";
import type { Checks } from "../runtime/checks";
import type { Vm } from "../runtime/vm";
import { arithmetic } from "./arithmetic";
import { decode, type Instruction } from "./decode";
import { Failures } from "./failures";
import { jumpSource, structure } from "./flow";
import { jumps } from "./jumps";
import { moves } from "./moves";
import { objects } from "./objects";
import { holdsRoots, showRoots } from "./roots";
import { type Rules, Translation } from "./translation";
import { Writer } from "./writer";

const RULES: Rules = { ...moves, ...arithmetic, ...jumps, ...objects };

function parametersOf(method: Method): { slot: number; type: string; value: string }[] {
  const { parameters } = parseDescriptor(method.descriptor);
  let next = 0;
  return (isStatic(method) ? parameters : [method.owner.descriptor, ...parameters]).map((type) => {
    const slot = next;
    next += isWide(type) ? 2 : 1;
    return { slot, type, value: `l${slot}` };
  });
}

/** Each block gets a `try` of its own, which can never cut across a loop. */
function guard(translation: Translation, handlers: Handler[]): void {
  const { block, writer } = translation;
  const { loader } = writer.vm;
  const clauses = handlers
    .filter(({ start, end }) => start <= block.start && block.start < end)
    .filter(({ className }) => className === undefined || loader.has(className))
    .map(({ target, className }) => {
      translation.shapes.set(target, [false]);
      const jump = jumpSource(block, target);
      return className === undefined ? jump : `if(${writer.isInstance("s0", loader.load(className))})${jump}`;
    });
  if (clauses.length === 0) return;
  translation.variables.add("s0");
  const caught = writer.call(writer.checks.caught, "e");
  block.source = `try{${block.source}}catch(e){s0=${caught};${clauses.join("")}throw s0}`;
}

/** The library names many classes that are not shipped. That matters only if the instruction is ever run. */
function apply(translation: Translation, instruction: Instruction): void {
  try {
    (RULES[instruction.opcode] ?? lacks(`opcode ${instruction.opcode}`))(translation, instruction);
  } catch (error) {
    if (!(error instanceof Gap)) throw error;
    translation.leave(`throw ${translation.writer.name(error)};`);
  }
}

function writeBlocks(translation: Translation, instructions: Instruction[], { handlers, lines }: Code): void {
  const starts = new Set([0, ...handlers.flatMap(({ start, end, target }) => [start, end, target])]);
  for (const { targets } of instructions) for (const target of targets) starts.add(target);
  const { stack, shapes, blocks, owner } = translation;
  const finishBlock = (): void => {
    if (blocks.at(-1) === translation.block) guard(translation, handlers);
  };

  for (const instruction of instructions) {
    const { pc } = instruction;
    if (starts.has(pc)) {
      if (translation.isReachable) {
        stack.flush();
        shapes.set(pc, stack.shape);
      }
      finishBlock();
      const shape = shapes.get(pc);
      translation.block = { start: pc, source: "", targets: [] };
      translation.isReachable = shape !== undefined;
      if (shape) blocks.push(translation.block);
      stack.enter(shape ?? []);
    }
    if (!translation.isReachable) continue;
    translation.begin(pc, owner.isProgram ? lines.get(pc) : undefined);
    translation.weave((hooks) => hooks.reach?.(pc));
    apply(translation, instruction);
  }
  finishBlock();
}

export function translate(vm: Vm, checks: Checks, method: Method, attribute: Uint8Array): Callable {
  const { owner } = method;
  const { pool } = owner.file as ClassFile;
  const code = parseCode(attribute, pool);
  const instructions = decode(code.bytes);
  const writer = new Writer(vm, checks, method);
  const hooks = holdsRoots(owner) ? [showRoots(writer, method, instructions)] : [];
  if (vm.observer) hooks.push(vm.observer.hooks(method, writer));
  const failures = new Failures(instructions, code.handlers);
  const translation = new Translation(writer, owner, pool, hooks, failures, isStatic(method) ? undefined : "l0");
  writeBlocks(translation, instructions, code);

  const parameters = parametersOf(method);
  const { variables } = translation;
  for (const { value } of parameters) variables.delete(value);
  const declarations = variables.size > 0 ? `var ${[...variables]};` : "";
  const entry = translation.woven(({ enter }) => enter?.(parameters));
  const unwinding = translation.woven(({ unwind }) => unwind?.("e"));
  const work = failures.after(structure(translation.blocks));
  const body = declarations + entry + (unwinding ? `try{${work}}catch(e){${unwinding}throw e}` : work);
  if (owner.isProgram) vm.traces.register(writer.url, method, body, code.lines.get(0));
  return writer.evaluate(`function self(${parameters.map(({ value }) => value)}){${body}}`);
}
