import quickjsUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { download } from "../../engine/download";
import { type Runner, runnerInWorker, type Submission } from "../common/runner";
import NativeWorker from "./native.worker?worker";
import { isModule } from "./process";
import type { JavaScriptProgram } from "./quickjs.worker";
import QuickJsWorker from "./quickjs.worker?worker";

/** QuickJS, until the program recurses deeper than that can go. */
export async function prepare(submission: Submission): Promise<Runner> {
  const { source } = submission;
  const program: JavaScriptProgram = { engine: await WebAssembly.compile(await download(quickjsUrl)), source };
  let runner = await runnerInWorker(QuickJsWorker, program, submission);
  let canFallBack = !isModule(source);
  return {
    async run(input, limitMs) {
      const result = await runner.run(input, limitMs);
      if (result.caveat !== "stack" || !canFallBack) return result;
      canFallBack = false;
      runner.close();
      runner = await runnerInWorker(NativeWorker, source, submission);
      return runner.run(input, limitMs);
    },
    close: () => runner.close(),
  };
}
