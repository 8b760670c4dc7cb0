import type { HostedRuntime } from "../common/manifest";
import { serve } from "../common/serve";
import type { Compiled } from "./compile";
import { Executor } from "./execute";
import { loadLibrary } from "./library";

export interface JavaProgram {
  runtime: HostedRuntime;
  compiled: Compiled;
  /** Its source, if it is watched. */
  watched?: string;
}

let executor: Executor;

serve<JavaProgram>({
  async load({ runtime, compiled, watched }, progress) {
    executor = new Executor(await loadLibrary(runtime, progress), compiled, watched);
  },
  run: (input, options) => executor.run(input, options),
});
