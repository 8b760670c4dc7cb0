/** From source as people save it to classes, or to the reason why not. */

import type { CaseResult, Remark } from "../common/protocol";
import { type Compiler, findEntry, type Program, packageOf } from "./machine";
import { wantsOmitted, withoutIdleImports } from "./omitted";

export interface Compiled {
  program: Program;
  /** The class to run. */
  entry: string;
  /** What a judge would mind, though it runs here. */
  remarks: Remark[];
}

const NO_MAIN = "error: no class has a method public static void main(String[] args)";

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
  const { library } = compiler;
  const source = withoutIdleImports(saved.replace(/^\ufeff/, ""), library);
  const refuse = (text: string, isOurs: boolean): { refusal: CaseResult } => ({
    refusal: { outcome: { kind: "notCompiled", text }, caveat: isOurs ? "unsupported" : undefined },
  });
  const result = compiler.compile(source);
  if ("gap" in result) return refuse(result.gap, true);
  if ("errors" in result) return refuse(result.errors, wantsOmitted(saved, result.errors, library));
  const entry = findEntry(result.program);
  return entry ? { program: result.program, entry, remarks: remarksOn(source, entry) } : refuse(NO_MAIN, false);
}
