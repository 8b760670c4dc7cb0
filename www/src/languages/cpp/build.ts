import type { PackagedRuntime } from "../common/manifest";

export const runtime: PackagedRuntime = {
  packageName: "@yowasp/clang",
  from: "gen",
  scripts: { "bundle.js": "clang.js" },
  data: ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"],
};
