import { expose } from "comlink";
import type { Listener } from "../../engine/api";
import type { HostedRuntime } from "../common/manifest";
import { compile } from "./compile";
import { loadLibrary } from "./library";
import { Compiler } from "./machine";

/** Compiling it translates most of javac, while the learner is still reading. */
const SAMPLE = `import java.util.*;
class Main {
  public static void main(String[] args) {
    List<int[]> rows = new ArrayList<>();
    for (int i = 0; i < 2; i++) if (rows.isEmpty()) System.out.println("row " + Math.max(i, 1));
  }
}`;

let compiler: Compiler;
let isWanted = false;

async function start(runtime: HostedRuntime, progress: Listener): Promise<void> {
  const library = await loadLibrary(runtime, progress);
  compiler ??= new Compiler(library);
}

const javac = {
  async warm(runtime: HostedRuntime): Promise<void> {
    await start(runtime, () => {});
    if (!isWanted) compiler.compile(SAMPLE);
  },
  load(runtime: HostedRuntime, progress: Listener): Promise<void> {
    isWanted = true;
    return start(runtime, progress);
  },
  compile: (source: string) => compile(compiler, source),
};

export type Javac = typeof javac;
expose(javac);
