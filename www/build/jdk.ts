/** Takes the library and the compiler from a JDK 17 on this computer, and makes the archive that Java runs from. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { writeArchive } from "../src/languages/java/machine/classfile/archive.ts";

const host = join(import.meta.dirname, "../src/languages/java/machine/host");
const cache = join(import.meta.dirname, "../node_modules/.cache/malpan/jdk");

/** As `module/class`. Learners often borrow `Point`, and beside it `java.awt.List` makes a bare `List` ambiguous. */
const SHIPPED = /^(java\.base|java\.compiler|jdk\.compiler)\/|^java\.desktop\/java\/awt\/(Point|List|geom\/Point2D.*)$/;
/** Networks, ciphers, file systems, translations and the like, which are a third of the weight. */
const LEFT_OUT = [
  /^java\.base\/(com\/sun|javax|sun\/(net|nio\/(ch|fs)|launcher|security\/(?!action)))/,
  /^java\.base\/(sun\/(util\/(resources|cldr)|text\/resources)|jdk\/internal\/(org|jimage|jrtfs|module|icu|platform))/,
  /^jdk\.compiler\/com\/sun\/tools\/(sjavac|javac\/launcher)|_(ja|zh_CN)$/,
  /^(?!java\.base).*\/module-info$/,
];
/** What a program may import. A class whose name has a number for a part is anonymous or local. */
const PUBLIC = /^(java|javax|org)\/(?!.*\$\d)/;

export interface Jdk {
  home: string;
  /** The exact build, such as `17.0.15+6`. */
  version: string;
  vendor: string;
}

function inspect(home: string): Jdk | undefined {
  if (!["release", "bin/javac", "bin/jimage"].every((file) => existsSync(join(home, file)))) return undefined;
  const release = readFileSync(join(home, "release"), "utf8");
  const read = (key: string): string | undefined => new RegExp(`^${key}="(.*)"`, "m").exec(release)?.[1];
  const version = read("JAVA_RUNTIME_VERSION") ?? read("JAVA_VERSION") ?? "";
  return /^17\b/.test(version) ? { home, version, vendor: read("IMPLEMENTOR") ?? "an unnamed vendor" } : undefined;
}

/** The machine follows the library's inner workings, which change from one version to the next. */
export function findJdk(): Jdk | undefined {
  const inside = (folder: string): string[] =>
    (existsSync(folder) ? readdirSync(folder) : []).map((name) => join(folder, name));
  const compilers = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "javac"));
  return [
    process.env.JAVA_HOME ?? [],
    compilers.filter(existsSync).map((javac) => join(realpathSync(javac), "../..")),
    ["/usr/lib/jvm", join(homedir(), ".sdkman/candidates/java"), join(homedir(), ".jdks")].flatMap(inside),
    inside("/Library/Java/JavaVirtualMachines").map((bundle) => join(bundle, "Contents/Home")),
    ["/opt/homebrew", "/usr/local"].map((brew) => join(brew, "opt/openjdk@17/libexec/openjdk.jdk/Contents/Home")),
  ]
    .flat()
    .map(inspect)
    .find(Boolean);
}

/** The class files under `folder`, by their paths without the ending. */
function classesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.flatMap((path) => /^(.*)\.class$/.exec(path)?.[1] ?? []).sort();
}

function makeArchive({ home }: Jdk, work: string): Buffer {
  const run = (tool: string, ...args: string[]) => execFileSync(join(home, "bin", tool), args, { maxBuffer: 1 << 26 });
  const [library, own, image] = [join(work, "library"), join(work, "own"), join(home, "lib/modules")];
  const wanted = "regex:/(java.base|java.compiler|jdk.compiler|java.desktop/java/awt)/.*";
  run("jimage", "extract", "--dir", library, "--include", wanted, image);
  const exports = ["main", "util"].map((name) => `--add-exports=jdk.compiler/com.sun.tools.javac.${name}=ALL-UNNAMED`);
  run("javac", "-d", own, ...exports, ...readdirSync(host).map((file) => join(host, file)));

  const classes = new Map<string, Uint8Array>();
  const seenByJavac = new Set<string>();
  for (const path of classesIn(library)) {
    if (!SHIPPED.test(path) || LEFT_OUT.some((pattern) => pattern.test(path))) continue;
    const name = path.slice(path.indexOf("/") + 1);
    classes.set(name, readFileSync(join(library, `${path}.class`)));
    if (!path.includes(".compiler/")) seenByJavac.add(name);
  }
  for (const name of classesIn(own)) classes.set(name, readFileSync(join(own, `${name}.class`)));
  const all = String(run("jimage", "list", image)).match(/\S+(?=\.class$)/gm) ?? [];
  const omitted = all.filter((name) => PUBLIC.test(name) && !seenByJavac.has(name));
  return Buffer.concat(writeArchive(classes, omitted));
}

/** The archive's file, and a name that changes whenever it would. It is made once. */
export function archiveOf(jdk: Jdk): { id: string; path: string } {
  const hash = createHash("sha256").update(`${jdk.vendor} ${jdk.version}`);
  const recipe = [join(import.meta.dirname, "jdk.ts"), join(host, "../classfile/archive.ts")];
  for (const file of [...recipe, ...readdirSync(host).map((name) => join(host, name))]) hash.update(readFileSync(file));
  const id = `${/^[\d.]+/.exec(jdk.version)?.[0]}-${hash.digest("hex").slice(0, 8)}`;
  const path = join(cache, id);
  if (!existsSync(path)) {
    const work = mkdtempSync(join(tmpdir(), "malpan-jdk-"));
    try {
      mkdirSync(cache, { recursive: true });
      writeFileSync(`${path}.${process.pid}`, makeArchive(jdk, work));
      renameSync(`${path}.${process.pid}`, path);
    } finally {
      rmSync(work, { recursive: true });
    }
  }
  return { id, path };
}
