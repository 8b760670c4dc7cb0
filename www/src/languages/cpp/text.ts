/** Reads and edits C and C++ without parsing it. No edit moves a line. */

const NOT_CODE = /\/\/[^\n]*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|\b\d[\w']*|'(?:\\.|[^'\\\n])*'/g;

/** `source` with its comments, strings and characters blanked, and everything else in its place. */
export function codeOf(source: string): string {
  return source.replace(NOT_CODE, (text) => (/^\d/.test(text) ? text : text.replace(/[^\n]/g, " ")));
}

/** Like `replace`, for a global pattern, but only in code. */
export function replaceInCode(source: string, pattern: RegExp, replace: (match: string) => string): string {
  return [...codeOf(source).matchAll(pattern)].reduceRight((text, { 0: { length }, index }) => {
    return text.slice(0, index) + replace(text.slice(index, index + length)) + text.slice(index + length);
  }, source);
}

export function headersOf(source: string): string[] {
  return [...codeOf(source).matchAll(/^[ \t]*#[ \t]*include[ \t]*<([^>\n]+)>/gm)].map(([, name = ""]) => name);
}

/** The standard headers that come before any condition or declaration, and so can be compiled without the rest. */
export function leadingHeaders(source: string): string[] {
  const preamble = /^(?:\s|#[ \t]*(?:include|define|pragma).*|using namespace std;)*/.exec(codeOf(source));
  return [...new Set(headersOf(preamble?.[0] ?? ""))];
}

/** Puts `text` at a compiler's line and column, which count from 1 and in bytes. */
export function insertAt(source: string, line: number, column: number, text: string): string {
  const lines = source.split("\n");
  const old = lines[line - 1] ?? "";
  const before = new TextDecoder().decode(new TextEncoder().encode(old).subarray(0, column - 1));
  lines[line - 1] = before + text + old.slice(before.length);
  return lines.join("\n");
}
