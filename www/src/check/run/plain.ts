/** What the latest program did when it was not being recorded, so that a watched run which differs is noticed. */

import type { Outcome } from "malpan";
import type { Job } from "./job";

/** Of the head, and again of the tail. Every runtime reports at least this much of an output. */
const COMPARED = 500;

let latest: { program: string; byInput: Map<string, string> } | undefined;

const programOf = ({ language, source }: Job): string => `${language} ${source}`;

/** Nothing for a run that was ended by a limit, since recording changes what fits in one. */
function digest(outcome: Outcome): string | undefined {
  if (outcome.kind === "crashed") return "crashed";
  if (outcome.kind !== "printed") return undefined;
  const text = outcome.text.trim();
  return `printed ${text.slice(0, COMPARED)} ${text.slice(-COMPARED)}`;
}

export function remember(job: Job, outcome: Outcome): void {
  if (latest?.program !== programOf(job)) latest = { program: programOf(job), byInput: new Map() };
  const gist = digest(outcome);
  if (gist) latest.byInput.set(job.input.trimEnd(), gist);
}

export function differsFromPlain(job: Job, watched: Outcome): boolean {
  const plain = latest?.program === programOf(job) ? latest.byInput.get(job.input.trimEnd()) : undefined;
  return plain !== undefined && plain !== (digest(watched) ?? plain);
}
