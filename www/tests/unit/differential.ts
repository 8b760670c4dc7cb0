/** What the tests of the page's runtimes against the real ones share. */

import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CaseResult } from "../../src/languages/common/protocol";

/** All that a judge sees of a run. */
export type Seen = { printed: string } | "failed";

/** Runs a program as a judge would: in an empty folder, with its input from a file. */
export async function onReal(command: string, file: string, source: string, input: string): Promise<Seen> {
  const cwd = await mkdtemp(join(tmpdir(), "malpan-"));
  await Promise.all([writeFile(join(cwd, file), source), writeFile(join(cwd, ".stdin"), input)]);
  // No setting of the developer's may ask for colours or for unbuffered output.
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  const { error, printed } = await new Promise<{ error: { code?: unknown } | null; printed: string }>((resolve) =>
    execFile("sh", ["-c", '"$0" "$1" < .stdin', command, file], { cwd, env }, (error, printed) =>
      resolve({ error, printed }),
    ),
  );
  await rm(cwd, { recursive: true });
  if (error?.code === 127) throw new Error(`${command} is not installed.`);
  return error ? "failed" : { printed };
}

/** A caveat is returned as it is, so that it equals no real run. */
export function seen({ outcome, caveat }: CaseResult): Seen | string {
  if (outcome.kind === "printed") return { printed: outcome.text };
  return caveat ?? (["crashed", "notCompiled", "missingFile"].includes(outcome.kind) ? "failed" : outcome.kind);
}
