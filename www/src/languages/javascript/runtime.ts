import quickjsUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { warmWorker } from "../common/pool";
import { type Runner, runnerInWorker, type Submission } from "../common/runner";
import { downloadVerified } from "../common/verify";
import NativeWorker from "./native.worker?worker";
import type { Script } from "./process";
import type { JavaScriptProgram } from "./quickjs";
import QuickJsWorker from "./quickjs.worker?worker";
import { watched } from "./rewrite";
import { translate } from "./translate";

const ignore = (): void => {};

let engine: Promise<WebAssembly.Module> | undefined;

function loadEngine(): Promise<WebAssembly.Module> {
  engine ??= downloadVerified(quickjsUrl, QUICKJS).then(WebAssembly.compile);
  engine.catch(() => {
    engine = undefined;
  });
  return engine;
}

export function warm(): void {
  loadEngine().then((engine) => warmWorker(QuickJsWorker, { engine, code: "" }), ignore);
}

/** QuickJS, until the program recurses deeper than that can go. */
export async function prepare(submission: Submission): Promise<Runner> {
  const { source, abort } = submission;
  const translation = translate(source);
  if ("refusal" in translation) {
    return { width: 1, run: async () => ({ outcome: { kind: "notCompiled", text: translation.refusal } }), close() {} };
  }
  const script: Script = { ...translation, watched: submission.isWatched ? watched(source) : undefined };
  const stopped = new Promise<never>((_, reject) => abort.addEventListener("abort", () => reject(abort.reason)));
  const program: JavaScriptProgram = { engine: await Promise.race([loadEngine(), stopped]), ...script };
  const quick = await runnerInWorker(QuickJsWorker, program, submission);
  let native: Promise<Runner> | undefined;
  return {
    width: quick.width,
    async run(input, limitMs, tap) {
      if (!native) {
        const result = await quick.run(input, limitMs, tap);
        if (result.caveat !== "stack") return result;
        tap?.({ kind: "restart" });
      }
      // Nothing limits its memory, so one at a time is risk enough.
      native ??= runnerInWorker(NativeWorker, script, submission, 1);
      const result = await (await native).run(input, limitMs, tap);
      if (result.caveat !== "stack" || !script.watched || !tap) return result;
      // Recorded calls take more of the stack. If that alone overflowed it, the recording is merely cut short.
      const unwatched = await (await native).run(input, limitMs);
      if (unwatched.caveat !== "stack") tap({ kind: "unfollowed" });
      return unwatched;
    },
    close() {
      quick.close();
      native?.then((runner) => runner.close(), ignore);
    },
  };
}
