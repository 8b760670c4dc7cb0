import type { HostedRuntime } from "../common/manifest";
import { serve } from "../common/serve";
import type { Compiled } from "./compile";
import { Executor } from "./execute";
import { loadLibrary } from "./library";

export interface JavaProgram {
  runtime: HostedRuntime;
  compiled: Compiled;
}

let latest: Compiled;
let executor: Executor;

serve<JavaProgram>({
  async load({ runtime, compiled }, progress) {
    latest = compiled;
    executor = new Executor(await loadLibrary(runtime, progress), latest);
  },
  run: (input, options) => executor.run(input, options),
});
