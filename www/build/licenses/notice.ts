import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export interface Notice {
  /** With its version, if that is known. */
  name: string;
  /** The licence's short name, and where the source is. */
  about: string;
  texts: string[];
}

/** The licence files at the top of a package. */
export function textsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^(third-party-)?(licen[cs]e|copying|copyright|notice)/i.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, "utf8"));
}

/** Markdown that reads as plain text too. A text that several parts share is given once. */
export function render(notices: Notice[]): string {
  const firstUser = new Map<string, string>();
  const sections = notices.map(({ name, about, texts }) => {
    if (texts.length === 0) throw new Error(`${name} has no licence text. Add one in build/licenses/inside.ts.`);
    const blocks = texts.map((text) => {
      const words = text.trim().replace(/\s+/g, " ");
      const earlier = firstUser.get(words);
      if (earlier) return `The text that begins "${words.slice(0, 40)}…", given under ${earlier}.`;
      firstUser.set(words, name);
      return `~~~~\n${text.replaceAll("\r", "").replace(/^\n+/, "").trimEnd()}\n~~~~`;
    });
    return [`## ${name}`, about, ...blocks].join("\n\n");
  });
  // Static hosts name no encoding, so the byte order mark must.
  return `\ufeff# Licences\n\nMalpan, and the work of others that this edition holds.\n\n${sections.join("\n\n")}\n`;
}
