/** Compiles and runs programs with the site's own JDK classes, and posts all that each printed. */

import { download } from "../../src/engine/download";
import { Archive, Compiler, findEntry, Machine } from "../../src/languages/java/machine";

function run(compiler: Compiler, source: string, input: string) {
  const compiled = compiler.compile(source);
  if (!("program" in compiled)) return compiled;
  const decoder = new TextDecoder();
  let printed = "";
  const ending = new Machine(compiler.library, compiled.program, 1 << 29).runMain(findEntry(compiled.program), {
    stdin: new TextEncoder().encode(input),
    stdout(bytes) {
      printed += decoder.decode(bytes, { stream: true });
    },
    stderr() {},
    read: () => undefined,
    miss() {},
    create: () => () => {},
  });
  return { ending, lines: printed.split("\n") };
}

self.onmessage = async ({ data: { address, sources, input } }) => {
  try {
    const compiler = new Compiler(new Archive(await download(address)));
    postMessage(sources.map((source) => run(compiler, source, input)));
  } catch (error) {
    postMessage([String(error)]);
  }
};
