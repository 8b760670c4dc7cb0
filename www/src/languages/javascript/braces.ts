import type { Token } from "acorn";

/**
 * The line of a `{` that was never closed, given the tokens before a syntax error at `position`.
 * A parser notices only at the end of the file or of a call, by when each later `}` has closed the wrong brace.
 */
export function unclosedBrace(source: string, tokens: Token[], position: number): number | undefined {
  const lines = source.split("\n");
  const lineOf = (token: Token): number => token.loc?.start.line ?? 1;
  const indent = (line: number): number => lines[line - 1]?.replaceAll("\t", "    ").search(/\S/) ?? 0;
  const open: Token[] = [];
  let suspect: number | undefined;
  for (const token of tokens) {
    const { label } = token.type;
    if (["{", "${", "(", "["].includes(label)) open.push(token);
    if (!["}", ")", "]"].includes(label)) continue;
    const opener = lineOf(open.pop() ?? token);
    // A brace that opens on a continued line, as after a long condition, is indented further than its `}`.
    const startsItsLine = token.loc?.start.column === lines[lineOf(token) - 1]?.search(/\S/);
    const isContinued = /(&&|\|\||[,(])\s*$/.test(lines[opener - 2] ?? "");
    if (label === "}" && startsItsLine && !isContinued && indent(lineOf(token)) < indent(opener)) suspect ??= opener;
  }
  const innermost = open.at(-1);
  if (innermost?.type.label !== "{") return undefined;
  if (position >= source.trimEnd().length) return suspect ?? lineOf(innermost);
  return source[position] === ")" ? suspect : undefined;
}
