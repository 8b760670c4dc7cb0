/** Writes `licenses.md` from what the build really ships. Vite's own list sees neither workers, runtimes nor crates. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { findJdk } from "../jdk.ts";
import { runtimePackages } from "../runtimes.ts";
import { crates } from "./crates.ts";
import { INSIDE, OWN_TEXTS, RUST } from "./inside.ts";
import { jdkNotice } from "./jdk.ts";
import { type Notice, render, textsIn } from "./notice.ts";

const modules = join(import.meta.dirname, "../../node_modules");

function noticesOf(folder: string): Notice[] {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, repository } = manifest;
  const { license = manifest.license, texts = textsIn(folder) } = OWN_TEXTS[name] ?? {};
  const about = [license, (repository?.url ?? repository)?.replace(/^git\+/, "")].filter(Boolean).join("; ");
  // Of Vite, only a few helpers are shipped, and none of what it bundles for its own use.
  const own = texts.map((text) => text.split("# Licenses of bundled dependencies")[0] ?? text);
  return [{ name: `${name} ${version}`, about, texts: own }, ...(INSIDE[name] ?? [])];
}

/** `inWorker` makes the plugin for a worker's build, which ends before the page's does. */
export function licenses(hasRuntimes: boolean): { inPage: Plugin; inWorker(): Plugin } {
  // The bundlers add helpers of their own to the code.
  const folders = new Set([join(modules, "vite"), join(modules, "rolldown")]);
  function collect(bundle: Rolldown.OutputBundle): void {
    for (const id of Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))) {
      const folder = /^\0?(.*\/node_modules\/(@[^/]+\/)?[^/]+)\//.exec(id.replaceAll("\\", "/"))?.[1];
      if (folder) folders.add(folder);
    }
  }
  return {
    inWorker: () => ({ name: "malpan-licenses", generateBundle: (_, bundle) => collect(bundle) }),
    inPage: {
      name: "malpan-licenses",
      async generateBundle(_, bundle) {
        collect(bundle);
        for (const [, { packageName }] of hasRuntimes ? await runtimePackages() : []) {
          folders.add(join(modules, packageName));
        }
        const all = [...crates(), RUST, ...[...folders].sort().flatMap(noticesOf)];
        const jdk = hasRuntimes && findJdk();
        if (jdk) all.push(jdkNotice(jdk));
        const source = render([...new Map(all.map((notice) => [notice.name, notice])).values()]);
        this.emitFile({ type: "asset", fileName: "licenses.md", source });
      },
    },
  };
}
