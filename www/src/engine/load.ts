import { download } from "./download";

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Compiled once and handed to every worker, so that replacing a worker takes milliseconds. */
export function loadModule(url: string): Promise<WebAssembly.Module> {
  // Not streamed: that needs a content type which some static hosts get wrong.
  const module = compiled.get(url) ?? download(url).then((bytes) => WebAssembly.compile(bytes));
  compiled.set(url, module);
  return module.catch((error: unknown) => {
    compiled.delete(url);
    throw error;
  });
}
