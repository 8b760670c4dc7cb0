import wasmUrl from "../../pkg/malpan_bg.wasm?url";
import { download } from "./download";

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once and handed to every worker, so that replacing a worker takes milliseconds. */
export function loadModule(): Promise<WebAssembly.Module> {
  // Not streamed: that needs a content type which some static hosts get wrong.
  compiled ??= download(wasmUrl)
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
  return compiled;
}
