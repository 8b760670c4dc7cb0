/** Puts the C++ and Python runtimes beside the site, with their large files compressed. */

import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import type { Manifest, Shelf } from "../src/check/runtimes/manifest.ts";

const modules = join(import.meta.dirname, "../node_modules");

/** Compressing 100 MB takes seconds, so it is done once for each version. */
function shelve(name: string, from: string, scripts: Record<string, string>, data: string[]): Shelf {
  const { version } = JSON.parse(readFileSync(join(modules, name, "package.json"), "utf8"));
  const folder = `runtimes/${name.split("/").at(-1)}-${version}/`;
  const cache = join(modules, ".cache/malpan", folder);
  mkdirSync(cache, { recursive: true });
  // Not .mjs or .gz: static hosts disagree about how to serve those.
  for (const [file, copy] of Object.entries(scripts)) copyFileSync(join(modules, name, from, file), join(cache, copy));
  for (const file of data.filter((file) => !existsSync(join(cache, `${file}.bin`)))) {
    writeFileSync(join(cache, `${file}.bin`), gzipSync(readFileSync(join(modules, name, from, file))));
  }
  return { folder, data, bytes: data.reduce((sum, file) => sum + statSync(join(cache, `${file}.bin`)).size, 0) };
}

export function runtimes(included: boolean): Plugin {
  const manifest: Manifest = {};
  return {
    name: "malpan-runtimes",
    apply: "build",
    config() {
      if (included) {
        const cores = ["", "2", "3", "4"].map((part) => `llvm.core${part}.wasm`);
        manifest.clang = shelve("@yowasp/clang", "gen", { "bundle.js": "clang.js" }, [...cores, "llvm-resources.tar"]);
        manifest.pyodide = shelve("pyodide", ".", { "pyodide.mjs": "loader.js", "pyodide.asm.mjs": "python.js" }, [
          "pyodide.asm.wasm",
          "python_stdlib.zip",
          "pyodide-lock.json",
        ]);
      }
      return { define: { RUNTIMES: JSON.stringify(manifest) } };
    },
    writeBundle({ dir = "dist" }) {
      for (const { folder } of Object.values(manifest)) {
        const cache = join(modules, ".cache/malpan", folder);
        mkdirSync(join(dir, folder), { recursive: true });
        for (const file of readdirSync(cache)) copyFileSync(join(cache, file), join(dir, folder, file));
      }
    },
  };
}
