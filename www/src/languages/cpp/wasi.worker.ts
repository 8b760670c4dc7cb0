import { expose } from "comlink";
import type { ProgramWorker } from "../common/protocol";
import { execute, type Program } from "./execute";

let program: Program;

expose({
  async load(next) {
    program = next;
  },
  run: (input, options) => execute(program, input, options),
} satisfies ProgramWorker<Program>);
