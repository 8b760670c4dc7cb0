import wasmUrl from "../../pkg/malpan_bg.wasm?url";

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  // Not streamed: that needs a content type which some static hosts get wrong.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Compiled once and handed to every worker, so that replacing a worker takes milliseconds. */
export function loadModule(): Promise<WebAssembly.Module> {
  compiled ??= compile().catch((error: unknown) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}
