/** From source as people save it to classes, or to the reason why not. */

import type { CaseResult, Remark } from "../common/protocol";
import { type Compiler, findEntry, type Program, packageOf } from "./machine";

export interface Compiled {
  program: Program;
  /** The class to run. */
  entry: string;
  /** What a judge would mind, though it runs here. */
  remarks: Remark[];
}

const NO_MAIN = "error: no class has a method public static void main(String[] args)";
/** Packages that some JDKs open to programs. Their classes are not listed as omitted. */
const INTERNAL = /^(com\.sun|jdk|sun)\b/;

const dotted = (name: string): string => name.replaceAll("/", ".");

/** An IDE often leaves an import such as `java.sql.Array` behind. Unused, it need not be here. No line moves. */
function withoutIdleImports(source: string, omitted: string[]): string {
  return source.replace(/^[ \t]*import[ \t]+([\w.]+)\.(\w+);/gm, (line, packageName: string, name: string) => {
    const isIdle = source.match(new RegExp(`\\b${name}\\b`, "g"))?.length === 1;
    return isIdle && omitted.includes(`${packageName}.${name}`.replaceAll(".", "/")) ? "" : line;
  });
}

/** Whether javac missed something that a whole JDK has. */
function wantsOmitted(source: string, errors: string, omitted: string[]): boolean {
  const captured = (pattern: RegExp): string[] => [...errors.matchAll(pattern)].map(([, name = ""]) => name);
  const packages = captured(/error: package (\S+) does not exist/g);
  const symbols = captured(/symbol: +(?:class|variable) (\w+)/g);
  if (packages.some((name) => INTERNAL.test(name)) || /class file for \S+ not found/.test(errors)) return true;
  return omitted.some((name) => {
    const home = dotted(packageOf(name));
    return packages.includes(home) || (symbols.includes(name.slice(home.length + 1)) && source.includes(`${home}.`));
  });
}

function remarksOn(source: string, entry: string): Remark[] {
  const lineOf = (pattern: RegExp): number | undefined =>
    source.split("\n").findIndex((line) => pattern.test(line)) + 1 || undefined;
  const remarks: Remark[] = [];
  if (packageOf(entry)) remarks.push({ kind: "packageLine", line: lineOf(/^\s*package\s/) });
  const name = entry.slice(entry.lastIndexOf("/") + 1).replaceAll("$", ".");
  if (name !== "Main") remarks.push({ kind: "className", name });
  return remarks;
}

export function compile(compiler: Compiler, saved: string): Compiled | { refusal: CaseResult } {
  const { omitted } = compiler.library;
  const source = withoutIdleImports(saved.replace(/^\ufeff/, ""), omitted);
  const refuse = (text: string, isOurs: boolean): { refusal: CaseResult } => ({
    refusal: { outcome: { kind: "notCompiled", text }, caveat: isOurs ? "unsupported" : undefined },
  });
  const result = compiler.compile(source);
  if ("gap" in result) return refuse(result.gap, true);
  if ("errors" in result) return refuse(result.errors, wantsOmitted(source, result.errors, omitted));
  const entry = findEntry(result.program);
  return entry ? { program: result.program, entry, remarks: remarksOn(source, entry) } : refuse(NO_MAIN, false);
}
