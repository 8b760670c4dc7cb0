import type { ProgramWorker } from "../common/protocol";
import { serve } from "../common/serve";
import { execute, type Program } from "./execute";

let program: Program;

serve({
  async load(next) {
    program = next;
  },
  run: (input, options) => execute(program, input, options),
} satisfies ProgramWorker<Program>);
