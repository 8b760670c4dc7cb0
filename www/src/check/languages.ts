import type { Puzzle } from "malpan";

export const languages = { cpp: "C++", c: "C", python: "Python", javascript: "JavaScript" };

/** Those that run in the page. */
export type Language = keyof typeof languages;
/** The rest are for the command line. */
export type AnyLanguage = Language | "other";

/** Rounded. In the one-file edition it is there already. */
const QUICKJS_BYTES = import.meta.env.MODE === "one-file" ? 0 : 500_000;

/** What its runtime weighs as a download; nothing if this edition lacks it. */
export function runtimeBytes(language: Language): number | undefined {
  if (language === "javascript") return QUICKJS_BYTES;
  return (language === "python" ? RUNTIMES.pyodide : RUNTIMES.clang)?.bytes;
}

const SIGNS: [AnyLanguage, RegExp][] = [
  ["other", /static\s+void\s+[mM]ain|\bfun main\s*\(|\bfn main\s*\(|^package main|^import (java|Foundation)/m],
  ["cpp", /^\s*#\s*include\s*<(\w+|bits\/.*)>|\busing namespace\b|\bstd::/m],
  ["c", /^\s*#\s*include\b/m],
  ["javascript", /\brequire\s*\(|\bconsole\.log\b|\bprocess\.std/],
  ["python", /^\s*(def \w+\(|import \w+$|from \w+ import )|\binput\(\)|\bprint\(/m],
];

export function guessLanguage(source: string): AnyLanguage | undefined {
  return SIGNS.find(([, sign]) => sign.test(source))?.[0];
}

export function commandLine(puzzle: Puzzle, language: AnyLanguage): string {
  const program = {
    cpp: "./a.out",
    c: "./a.out",
    python: "python3 main.py",
    javascript: "node main.js",
    other: "java Main",
  };
  return `malpan check ${puzzle} -- ${program[language]}`;
}

/** The line that a compiler's or an interpreter's message points at. */
export function faultyLine(message: string): number | undefined {
  const places = [...message.matchAll(/main\.py", line (\d+)/g)].slice(-1);
  const [, line] =
    places[0] ??
    /main\.c(?:pp)?:(\d+):\d+: (?:fatal error|error|warning: non-void)/.exec(message) ??
    /main\.js:(\d+)/.exec(message) ??
    [];
  return line === undefined ? undefined : Number(line);
}

/** Blogs and word processors slip these into copied code, and no compiler accepts them. */
export function withPlainSpaces(source: string): string {
  return source.replace(/[\u200b\ufeff]/g, "").replace(/[\u00a0\u3000]/g, " ");
}

/** UTF-8, UTF-16 with its mark, or CP949. */
export function decodeFile(bytes: Uint8Array): string {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
