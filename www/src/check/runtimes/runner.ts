/** From a program's text to something that runs it on an input, in a worker that can be killed. */

import quickjsUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { proxy, type Remote, wrap } from "comlink";
import type { Case } from "malpan";
import type { Listener } from "../../engine/api";
import { download } from "../../engine/download";
import type { Language } from "../languages";
import type { Compiler } from "./clang.worker";
import ClangWorker from "./clang.worker?worker";
import { isModule } from "./javascript";
import type { Shelf } from "./manifest";
import NativeWorker from "./native.worker?worker";
import type { Machine, Run } from "./protocol";
import PythonWorker from "./python.worker?worker";
import QuickJsWorker from "./quickjs.worker?worker";
import WasiWorker from "./wasi.worker?worker";

/** A time limit must never catch a right program merely because a browser runs it slowly. */
const BASE_MS = 5000;
const MS_PER_CALL: Record<Language, number> = { c: 0.005, cpp: 0.005, javascript: 0.03, python: 0.05 };
const COMPILE_MS = 120_000;

export function timeLimit(language: Language, { effort }: Case): number {
  return BASE_MS + effort * MS_PER_CALL[language];
}

/** A worker that starts when it is first called, and again after it has been killed. */
class Killable<Api> {
  #worker: Worker | undefined;
  #api: Remote<Api> | undefined;

  constructor(readonly spawn: new () => Worker) {}

  get isAlive(): boolean {
    return this.#worker !== undefined;
  }

  kill(): void {
    this.#worker?.terminate();
    this.#worker = this.#api = undefined;
  }

  /** If `abort` fires or the call fails, the worker is killed. */
  async call<T>(job: (api: Remote<Api>) => Promise<T>, abort: AbortSignal): Promise<T> {
    abort.throwIfAborted();
    this.#worker ??= new this.spawn();
    this.#api ??= wrap<Api>(this.#worker);
    const [worker, api, done] = [this.#worker, this.#api, new AbortController()];
    try {
      return await new Promise<T>((resolve, reject) => {
        abort.addEventListener("abort", () => reject(abort.reason), { signal: done.signal });
        worker.addEventListener("error", (event) => reject(new Error(event.message)), { signal: done.signal });
        job(api).then(resolve, reject);
      });
    } catch (error) {
      this.kill();
      throw error;
    } finally {
      done.abort();
    }
  }
}

export interface Runner {
  run(testCase: Case): Promise<Run>;
  close(): void;
}

export interface Order {
  language: Language;
  source: string;
  /** Whether the puzzle's input holds numbers past 32 bits. */
  hasWideInput: boolean;
  abort: AbortSignal;
  onDownload: Listener;
  onCompile: () => void;
}

async function start(spawn: new () => Worker, program: unknown, order: Order): Promise<Runner> {
  const { abort, language, onDownload } = order;
  const machine = new Killable<Machine<unknown>>(spawn);
  const load = (progress: Listener): Promise<void> => machine.call((api) => api.load(program, proxy(progress)), abort);
  await load(onDownload);
  return {
    async run(testCase) {
      if (!machine.isAlive) await load(() => {});
      const timeout = AbortSignal.timeout(timeLimit(language, testCase));
      try {
        const run = await machine.call(async (api) => api.run(testCase.input), AbortSignal.any([abort, timeout]));
        if (run.isSpent) machine.kill();
        return run;
      } catch (error) {
        if (abort.aborted || !timeout.aborted) throw error;
        return { outcome: { kind: "timedOut" } };
      }
    },
    close: () => machine.kill(),
  };
}

/** QuickJS, until the program recurses deeper than that can go. */
async function startJavaScript(order: Order): Promise<Runner> {
  const { source } = order;
  let runner = await start(
    QuickJsWorker,
    { engine: await WebAssembly.compile(await download(quickjsUrl)), source },
    order,
  );
  let canFallBack = !isModule(source);
  return {
    async run(testCase) {
      const run = await runner.run(testCase);
      if (run.caveat !== "stack" || !canFallBack) return run;
      canFallBack = false;
      runner.close();
      runner = await start(NativeWorker, source, order);
      return runner.run(testCase);
    },
    close: () => runner.close(),
  };
}

function located(shelf: Shelf | undefined): Shelf {
  if (!shelf) throw new Error("This edition has no such runtime.");
  return { ...shelf, folder: new URL(shelf.folder, location.href).href };
}

/** Kept between checks: loading it takes longer than compiling does. */
const compiler = new Killable<Compiler>(ClangWorker);

export async function prepare(order: Order): Promise<Runner> {
  const { language, source, abort } = order;
  if (language === "python") return start(PythonWorker, { shelf: located(RUNTIMES.pyodide), source }, order);
  if (language === "javascript") return startJavaScript(order);

  await compiler.call((api) => api.load(located(RUNTIMES.clang), proxy(order.onDownload)), abort);
  order.onCompile();
  const patience = AbortSignal.any([abort, AbortSignal.timeout(COMPILE_MS)]);
  const compiled = await compiler.call(
    async (api) => api.compile(source, language === "cpp", order.hasWideInput),
    patience,
  );
  if ("refusal" in compiled) return { run: async () => compiled.refusal, close() {} };
  const runner = await start(WasiWorker, compiled.module, order);
  return {
    ...runner,
    async run(testCase) {
      const { outcome, caveat = compiled.caveat } = await runner.run(testCase);
      if (outcome.kind === "crashed") outcome.text = `${outcome.text.trim()}\n${compiled.warning}`;
      return { outcome, caveat };
    },
  };
}
