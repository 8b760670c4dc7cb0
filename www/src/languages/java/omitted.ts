/** The page has only part of the JDK. A program is not to be blamed for naming the rest. */

import { type Archive, packageOf } from "./machine";

/** Packages that some JDKs open to programs. Their classes are not listed as omitted. */
const INTERNAL = /^(com\.sun|jdk|sun)\b/;
const IMPORT = /^[ \t]*import[ \t]+([\w.]+)\.(\w+|\*);/gm;

/** As an import spells it. */
const dotted = (name: string): string => name.replace(/[/$]/g, ".");

/** An IDE often leaves an import such as `java.sql.Array` behind. Unused, it need not be here. No line moves. */
export function withoutIdleImports(source: string, library: Archive): string {
  const omitted = library.omitted.map(dotted);
  const code = source.replace(IMPORT, "");
  const words = new Set(code.match(/\w+/g));
  // A nested class of the program's own hides the imported one, as its `Node` does `org.w3c.dom.Node`.
  const hiding = new Set(code.match(/(?<=\bstatic\s+class\s+)\w+/g));
  const isUnused = (name: string): boolean => !words.has(name) || hiding.has(name);

  function isIdle(home: string, name: string): boolean {
    const members = omitted.filter((one) => one.startsWith(`${home}.`)).map((one) => one.slice(home.length + 1));
    if (name !== "*") return members.includes(name) && isUnused(name);
    const isWhollyOmitted = library.list(home.replaceAll(".", "/")).length === 0;
    return isWhollyOmitted && members.some((member) => /^[A-Z]/.test(member)) && members.every(isUnused);
  }
  return source.replace(IMPORT, (line, home: string, name: string) => (isIdle(home, name) ? "" : line));
}

/** Whether javac missed something that a whole JDK has. */
export function wantsOmitted(source: string, errors: string, { omitted }: Archive): boolean {
  const captured = (pattern: RegExp): string[] => [...errors.matchAll(pattern)].map(([, name = ""]) => name);
  // What stands before a dot is a package to javac, if it knows of no such class.
  const packages = captured(/error: package (\S+) does not exist/g);
  const symbols = captured(/symbol: +(?:class|variable) (\w+)/g);
  if (packages.some((name) => INTERNAL.test(name)) || /class file for \S+ not found/.test(errors)) return true;
  return omitted.some((name) => {
    const home = dotted(packageOf(name));
    const simple = name.slice(home.length + 1);
    // With `java.awt.*` imported, a class of that package may stand before a dot by its bare name.
    const isMissed = symbols.includes(simple) || packages.includes(simple);
    return packages.includes(home) || packages.includes(dotted(name)) || (isMissed && source.includes(`${home}.`));
  });
}
