import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { type Notice, textsIn } from "./notice.ts";

/** The part of `cargo metadata` that is read. */
interface Metadata {
  packages: {
    id: string;
    name: string;
    version: string;
    license: string;
    repository: string | null;
    manifest_path: string;
    targets: { kind: string[] }[];
  }[];
  workspace_members: string[];
  resolve: { nodes: { id: string; deps: { pkg: string; dep_kinds: { kind: string | null }[] }[] }[] };
}

/** Malpan, then the crates that are linked into its wasm: not those that only build or test it. */
export function crates(): Notice[] {
  const command = ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
  const json = execFileSync("cargo", command, { cwd: import.meta.dirname, encoding: "utf8", maxBuffer: 1 << 26 });
  const { packages, resolve, workspace_members }: Metadata = JSON.parse(json);
  const libraries = packages.filter(({ targets }) => !targets.some(({ kind }) => kind.includes("proc-macro")));
  const linked = new Set(workspace_members);
  const notices: Notice[] = [];
  for (const id of linked) {
    const crate = libraries.find((crate) => crate.id === id);
    if (!crate) continue;
    const { name, version, license, repository, manifest_path } = crate;
    const about = [license, repository].filter(Boolean).join("; ");
    // The other members of the workspace are parts of Malpan, under its notice.
    if (name === "malpan" || !workspace_members.includes(id)) {
      notices.push({ name: `${name} ${version}`, about, texts: textsIn(dirname(manifest_path)) });
    }
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      if (dep_kinds.some(({ kind }) => kind === null)) linked.add(pkg);
    }
  }
  return notices;
}
