/** Where Clang and libc++ refuse what GCC takes: what to change, given the complaint. */

import { withoutClashes, withoutUndeclared } from "./names";
import { codeOf, replaceInCode } from "./text";
import type { Recipe } from "./toolchain";

const ZEROED_ARRAY = /\b\w+\s*(?:\[[^\]\n]*\])+[ \t]*=?[ \t]*\{[ \t{]*(?:0|false)?[ \t,}]*\}(?=\s*[;,])/g;

/** Clang will not initialise `int a[n] = {0}`. A second declarator, for the sake of its initialiser, does it instead. */
function withArraysZeroed(source: string, log: string): string {
  const refused = [...log.matchAll(/:(\d+):\d+: error: variable-sized object/g)].map(([, line]) => Number(line));
  const zero = (declarator: string): string => {
    const name = /\w+/.exec(declarator)?.[0];
    const bare = declarator.slice(0, declarator.lastIndexOf("]") + 1);
    return `${bare}, *${name}__zero = (decltype(${name}__zero))__builtin_memset(${name}, 0, sizeof ${name})`;
  };
  return source
    .split("\n")
    .map((line, index) => (refused.includes(index + 1) ? replaceInCode(line, ZEROED_ARRAY, zero) : line))
    .join("\n");
}

/** Another standard means compiling the headers anew, which a mere typo should not cost. */
const SINCE_20 =
  /(named|identifier) '(ranges|views|span|numbers|popcount|count[lr]_zero|bit_\w+|ssize|midpoint|erase(_if)?|contains|(starts|ends)_with|concept|consteval|strong_ordering)'|'auto' not allowed/;
const SINCE_17 = /reference to '(size|data|empty|byte|gcd|lcm|clamp|sample|reduce|apply|visit|any)' is ambiguous/;

const UNTYPED_MAIN = /\bmain(?=\s*\([^()]*\)\s*\{)(?<=(?:[;}]|^[ \t]*#.*\n|(?<![\s\S]))\s*main)/gm;

/** What is known to be needed before the compiler has said a word. */
export function firstRecipe(source: string, isCpp: boolean): Recipe {
  if (!isCpp) return { source, isCpp, flags: [], headers: [] };
  const typed = replaceInCode(withoutUndeclared(source), UNTYPED_MAIN, () => "int main");
  const throws = /\b(try|throw)\b/.test(codeOf(source));
  return {
    // libc++ has a __gcd of its own, which takes only unsigned numbers.
    source: replaceInCode(typed, /\b__gcd\b/g, () => "gcc_gcd"),
    isCpp,
    flags: throws ? ["-fcxx-exceptions", "-fexceptions", "-fignore-exceptions"] : [],
    headers: throws ? ["throw.h"] : [],
  };
}

/** The next thing to try after `log`, if there is one. */
export function mend(recipe: Recipe, log: string): Recipe | undefined {
  const { source, isCpp, flags, headers } = recipe;
  const edited = (text: string) => text !== source && { ...recipe, source: text };
  const including = (symptom: RegExp, ...more: string[]) =>
    symptom.test(log) && !more.some((one) => headers.includes(one)) && { ...recipe, headers: [...headers, ...more] };
  const asStandard = (symptom: RegExp, year: number) =>
    isCpp &&
    symptom.test(log) &&
    !flags.some((flag) => flag.startsWith("-std=")) && { ...recipe, flags: [...flags, `-std=gnu++${year}`] };

  return (
    including(/undefined symbol: gets|undeclared identifier 'gets'/, "gets.h") ||
    // Too slow to compile for every program that asks for the whole library.
    (source.includes("<bits/") && including(/error: .*'(regex\w*|smatch)'/, "regex")) ||
    // C lets a function be called undeclared, but wasm must know its type.
    (!isCpp && including(/function signature mismatch/, "stdio.h", "stdlib.h")) ||
    edited(withoutClashes(source, log)) ||
    (isCpp && edited(withArraysZeroed(source, log))) ||
    // The judge offers several standards.
    asStandard(SINCE_17, 14) ||
    asStandard(SINCE_20, 20) ||
    undefined
  );
}
