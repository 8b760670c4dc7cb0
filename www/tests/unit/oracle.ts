/**
 * Checks a recording against the program's own account of its state. A line `? a b` becomes one that prints its number
 * and those variables, and the recording must show the same at each step that runs it.
 */

import type { Recording, Shown } from "../../pkg-watch/malpan_watch.js";

const QUESTION = /^( *)\? (.*)$/;

/** `ask` gives the statement that prints `#line|a|b`. */
export function withQuestions(source: string, ask: (line: number, names: string[]) => string): string {
  const asked = (text: string, index: number) =>
    text.replace(QUESTION, (_, indent: string, names: string) => indent + ask(index + 1, names.split(" ")));
  return source.split("\n").map(asked).join("\n");
}

/** Entries are sorted, since a recording does not keep their order. */
function canonical({ form, text, parts, hasMore }: Shown): string {
  if (form === "plain") return text;
  if (form === "unset" || form === "unknown") return `<${form}>`;
  const inner = parts.map((part) => (form === "map" || form === "record" ? `${part.name}: ` : "") + canonical(part));
  if (hasMore) inner.push("…");
  return form === "list" ? `[${inner.join(", ")}]` : `{${inner.toSorted().join(", ")}}`;
}

export const saidByProgram = (printed: string): string[] => printed.split("\n").filter((line) => line.startsWith("#"));

export function saidByRecording(source: string, recording: Recording): string[] {
  const questions = source.split("\n").map((text) => QUESTION.exec(text)?.[2]?.split(" "));
  const lines = questions.flatMap((names, index) => (names ? [index + 1] : []));
  const said: string[] = [];
  for (let step = recording.seek(0, true, { lines }); step; step = recording.seek(step, true, { lines })) {
    const { kind, line = 0, scopes } = recording.moment(step);
    const inSight = scopes.flatMap((scope) => scope.variables.toReversed());
    const shown = questions[line - 1]?.map((name) => inSight.find((variable) => variable.name === name));
    if (kind === "line" && shown) said.push([`#${line}`, ...shown.map((it) => (it ? canonical(it) : "-"))].join("|"));
  }
  return said;
}
