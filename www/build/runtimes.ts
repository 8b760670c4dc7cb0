/** Puts the runtime that each language's `build.ts` names beside the site, with its large files compressed. */

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Plugin, runnerImport } from "vite";
import type { Fingerprint, HostedRuntime, Manifest, PackagedRuntime } from "../src/languages/common/manifest.ts";

const modules = join(import.meta.dirname, "../node_modules");
const languages = join(import.meta.dirname, "../src/languages");

function fingerprint(...path: string[]): Fingerprint {
  const bytes = readFileSync(join(modules, ...path));
  return { size: bytes.length, sha256: createHash("sha256").update(bytes).digest("base64") };
}

/** Compressing 100 MB takes seconds, so it is done once for each version. */
function pack({ packageName: name, from, scripts, data }: PackagedRuntime): HostedRuntime {
  const { version } = JSON.parse(readFileSync(join(modules, name, "package.json"), "utf8"));
  const folder = `runtimes/${name.split("/").at(-1)}-${version}/`;
  const cache = join(modules, ".cache/malpan", folder);
  mkdirSync(cache, { recursive: true });
  // Not .mjs or .gz: static hosts disagree about how to serve those.
  for (const [file, copy] of Object.entries(scripts)) copyFileSync(join(modules, name, from, file), join(cache, copy));
  for (const file of data.filter((file) => !existsSync(join(cache, `${file}.bin`)))) {
    // A build that is interrupted must not leave half a file for the next to ship.
    const unfinished = join(cache, "..", `${process.pid}.part`);
    writeFileSync(unfinished, gzipSync(readFileSync(join(modules, name, from, file))));
    renameSync(unfinished, join(cache, `${file}.bin`));
  }
  return {
    folder,
    scripts: Object.fromEntries(Object.entries(scripts).map(([file, copy]) => [copy, fingerprint(name, from, file)])),
    data: Object.fromEntries(data.map((file) => [file, fingerprint(name, from, file)])),
    bytes: data.reduce((sum, file) => sum + statSync(join(cache, `${file}.bin`)).size, 0),
  };
}

/** By the language's folder. */
export async function runtimePackages(): Promise<[string, PackagedRuntime][]> {
  const step = (language: string): string => join(languages, language, "build.ts");
  const found: [string, PackagedRuntime][] = [];
  for (const language of readdirSync(languages).filter((language) => existsSync(step(language)))) {
    found.push([language, (await runnerImport<{ runtime: PackagedRuntime }>(step(language))).module.runtime]);
  }
  return found;
}

export function runtimes(included: boolean): Plugin {
  const manifest: Manifest = {};
  return {
    name: "malpan-runtimes",
    apply: "build",
    async config() {
      for (const [language, runtime] of included ? await runtimePackages() : []) manifest[language] = pack(runtime);
      const quickjs = fingerprint("@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm");
      return { define: { RUNTIMES: JSON.stringify(manifest), QUICKJS: JSON.stringify(quickjs) } };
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
