/** Cuts a module's debug information down to its table of lines, which is all that a crash needs, and far quicker. */

const ID = /!\d+/g;

function withoutTypes(line: string): string {
  if (line.startsWith("@")) return line.replace(/, !dbg !\d+/g, "");
  if (line.startsWith("declare ")) return line.replace(/ !dbg !\d+/, "");
  if (line.includes("!DICompileUnit(")) {
    return line.replace("FullDebug", "LineTablesOnly").replace(/ (enums|retainedTypes|globals|imports): !\d+,/g, "");
  }
  if (!line.includes(" = distinct !DISubprogram(")) return line;
  const kept = line.match(/\b(file|line|unit): !?\d+/g) ?? [];
  const rest = 'name: "f", type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition';
  return `${line.slice(0, line.indexOf("("))}(${kept.join(", ")}, ${rest})`;
}

export function withOnlyLines(lines: string[]): string[] {
  const kept: string[] = [];
  const unused = new Map<string, string>();
  for (const line of lines) {
    if (/^!\d/.test(line)) unused.set(line.slice(0, line.indexOf(" ")), line);
    else if (!line.startsWith("    #dbg_")) kept.push(withoutTypes(line));
  }
  // The list grows as it is read.
  for (const line of kept) {
    for (const id of line.match(ID) ?? []) {
      const node = unused.get(id);
      if (node) kept.push(withoutTypes(node));
      unused.delete(id);
    }
  }
  return kept;
}
