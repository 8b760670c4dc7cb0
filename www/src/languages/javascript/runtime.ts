import quickjsUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { download } from "../../engine/download";
import { warmWorker } from "../common/pool";
import { type Runner, runnerInWorker, type Submission } from "../common/runner";
import NativeWorker from "./native.worker?worker";
import { isModule } from "./process";
import type { JavaScriptProgram } from "./quickjs.worker";
import QuickJsWorker from "./quickjs.worker?worker";

let engine: Promise<WebAssembly.Module> | undefined;

function loadEngine(): Promise<WebAssembly.Module> {
  engine ??= download(quickjsUrl).then(WebAssembly.compile);
  engine.catch(() => {
    engine = undefined;
  });
  return engine;
}

export function warm(): void {
  loadEngine().then(
    (engine) => warmWorker(QuickJsWorker, { engine, source: "" }),
    () => {},
  );
}

/** QuickJS, until the program recurses deeper than that can go. */
export async function prepare(submission: Submission): Promise<Runner> {
  const { source } = submission;
  const program: JavaScriptProgram = { engine: await loadEngine(), source };
  const quick = await runnerInWorker(QuickJsWorker, program, submission);
  let native: Promise<Runner> | undefined;
  return {
    width: quick.width,
    async run(input, limitMs) {
      if (!native) {
        const result = await quick.run(input, limitMs);
        if (result.caveat !== "stack" || isModule(source)) return result;
      }
      // Nothing limits its memory, so one at a time is risk enough.
      native ??= runnerInWorker(NativeWorker, source, submission, 1);
      return (await native).run(input, limitMs);
    },
    close() {
      quick.close();
      native?.then(
        (runner) => runner.close(),
        () => {},
      );
    },
  };
}
