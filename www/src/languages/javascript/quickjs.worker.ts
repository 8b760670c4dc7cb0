import { expose } from "comlink";
import type { ProgramWorker } from "../common/protocol";
import { type JavaScriptProgram, runInQuickJs } from "./quickjs";

let program: JavaScriptProgram;

expose({
  async load(given) {
    program = given;
  },
  run: (input, options) => runInQuickJs(program, input, options),
} satisfies ProgramWorker<JavaScriptProgram>);
