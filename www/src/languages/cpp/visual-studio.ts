/** Recognises, in a compiler's complaint, what only Visual Studio has. */

import type { Remark } from "../common/protocol";
import { codeOf } from "./text";

const HEADER = /'((?:pch|stdafx|framework|conio|windows|tchar|intrin|crtdbg|io)\.h)' file not found/i;
const NAME =
  /(?:identifier|type name|undefined symbol:) '?((?:[fs]?scanf|[fs]?printf|f(?:re)?open|gets|str(?:n?cpy|cat|tok)|mem(?:cpy|move))_s|__int(?:32|64)|_countof|_?itoa|_?getch|_tmain|__(?:max|min|popcnt))\b/;

export function findVisualStudio(source: string, log: string): Remark | undefined {
  const named = (HEADER.exec(log) ?? NAME.exec(log))?.[1];
  const name = named ?? (/'main' (must return|is not) 'int'/.test(log) ? "void main" : undefined);
  if (!name) return undefined;
  const lines = (name.endsWith(".h") ? source : codeOf(source)).split("\n");
  const pattern = new RegExp(`\\b${name.replace(" ", "\\s+")}\\b`);
  const line = lines.findIndex((text) => pattern.test(text)) + 1;
  return line > 0 ? { kind: "visualStudio", name, line } : undefined;
}
