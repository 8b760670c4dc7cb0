/** libc++ declares more than GCC's library would with the same headers. Renaming hides the difference. */

import { codeOf, headersOf, replaceInCode } from "./text";

/** Added to a name that the library has here, and not on the judge. */
export const RENAMED = "__own";

const STRING_H = ["cstring", "string.h", "strings.h", "memory.h"];
const MATH_H = ["cmath", "math.h", "complex", "random", "valarray"];

/**
 * libc++'s headers include one another far more than GCC's do. By the file or folder that declares a name here:
 * the headers without which GCC does not know it.
 */
const HOMES: Record<string, string[]> = {
  __algorithm: ["algorithm"],
  __numeric: ["numeric"],
  array: ["array"],
  bitset: ["bitset"],
  deque: ["deque", "queue", "stack"],
  function: ["functional"],
  list: ["list"],
  map: ["map"],
  optional: ["optional"],
  queue: ["queue"],
  set: ["set"],
  stack: ["stack"],
  vector: ["vector", "queue"],
  math: MATH_H,
  __math: MATH_H,
  string: STRING_H,
  strings: STRING_H,
  unistd: ["unistd.h"],
};
/** The algorithms that come with any of GCC's C++ headers. */
const EVERYWHERE = /^(min|max|copy|copy_backward|fill|fill_n|move|equal|mismatch|lower_bound|iter_swap|string)$/;

const CLASH = /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind of symbol)/;

/** The names of the learner's that clash with a library's only because it is not the judge's library. */
function falseClashes(source: string, log: string): string[] {
  const headers = headersOf(source);
  if (headers.includes("bits/stdc++.h")) return [];
  return log.split(/^(?=.*: error: )/m).flatMap((complaint) => {
    const name = CLASH.exec(complaint)?.slice(1).find(Boolean);
    const path = /include\/(\S+?)(?:\.h)?:\d+:\d+: note/.exec(complaint)?.[1]?.split("/") ?? [];
    const home = path.find((part) => Object.hasOwn(HOMES, part));
    const isKnownToGcc = !home || HOMES[home]?.some((header) => headers.includes(header));
    return name && !isKnownToGcc && !EVERYWHERE.test(name) ? [name] : [];
  });
}

const LINK_CLASH = /wasm-ld: error: (?:symbol type mismatch|duplicate symbol): (\w+)/g;
/** On the judge the libraries would call the learner's variable in place of these, so there is no telling. */
const CALLED_ON_JUDGE = /^(read|writev?|free|[mc]alloc|realloc|mem\w+|strlen|(un)?getc|putc|f(read|write|flush))$/;

/** Globals such as `link` and `open`. Here the C library is linked into the program, and on the judge it stays apart. */
function linkClashes(log: string): string[] {
  return [...log.matchAll(LINK_CLASH)].map(([, name = ""]) => name).filter((name) => !CALLED_ON_JUDGE.test(name));
}

/** Leaves alone `std::count` and `seen.count(x)`, which are the library's. */
function rename(source: string, name: string): string {
  const own = new RegExp(String.raw`(?<!std::|include\s*<)(?!(?<=\.|->)${name}\s*\()\b${name}\b`, "g");
  return replaceInCode(source, own, () => name + RENAMED);
}

export function withoutClashes(source: string, log: string): string {
  return [...new Set([...falseClashes(source, log), ...linkClashes(log)])].reduce(rename, source);
}

/** Headers that, under GCC, bring along none of the functions below. */
const LEAN =
  /^(iostream|[sf]stream|iomanip|string|vector|array|list|deque|queue|stack|(unordered_)?(map|set)|bitset|tuple|utility|numeric|c(stdio|stdlib|math|limits)|(stdio|stdlib|math|limits)\.h)$/;
/** Functions that are often called without their header, and other headers that do not bring them either. */
const FORGOTTEN: [RegExp, string[]][] = [
  [/\b(mem(set|cpy|move|cmp)|str(len|cpy|cmp|cat))\b/g, ["algorithm", "functional"]],
  [/\b((stable_)?sort|reverse|(max|min)_element|(next|prev)_permutation)\b/g, STRING_H],
];

/** Makes a function unknown if its header is missing, as it is to GCC. One of the learner's own is renamed throughout. */
export function withoutUndeclared(source: string): string {
  const others = headersOf(source).filter((header) => !LEAN.test(header));
  const code = codeOf(source);
  return FORGOTTEN.filter(([, without]) => others.every((header) => without.includes(header))).reduce(
    (text, [names]) =>
      replaceInCode(text, names, (name) => (new RegExp(`(\\.|->)\\s*${name}\\b`).test(code) ? name : name + RENAMED)),
    source,
  );
}
