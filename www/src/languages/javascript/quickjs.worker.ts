import type { ProgramWorker } from "../common/protocol";
import { serve } from "../common/serve";
import { type JavaScriptProgram, runInQuickJs } from "./quickjs";

let program: JavaScriptProgram;

serve({
  async load(given) {
    program = given;
  },
  run: (input, options) => runInQuickJs(program, input, options),
} satisfies ProgramWorker<JavaScriptProgram>);
