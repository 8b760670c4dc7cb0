import type { ErrorPatterns } from "./description";

export interface Fault {
  line: number;
  gist: string | undefined;
}

/** The learner's line that a compiler's or an interpreter's message points at. */
export function findFault(errors: ErrorPatterns, message: string): Fault | undefined {
  const line = errors.line.exec(message)?.[1];
  const gist = errors.gists.map((pattern) => pattern.exec(message)?.[0]).find(Boolean);
  return line === undefined ? undefined : { line: Number(line), gist };
}
