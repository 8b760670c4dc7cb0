import type { PackagedRuntime } from "../common/manifest";

export const runtime: PackagedRuntime = {
  packageName: "pyodide",
  from: ".",
  scripts: { "pyodide.mjs": "loader.js", "pyodide.asm.mjs": "python.js" },
  data: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
};
