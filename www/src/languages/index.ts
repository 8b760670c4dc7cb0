/** The register of programming languages. */

import type { Description, Runnable } from "./common/description";
import { c, cpp } from "./cpp";
import { java } from "./java";
import { javascript } from "./javascript";
import { other } from "./other";
import { python } from "./python";

/** In the order of the menu. Drafts are stored with these keys, so none may change. */
export const languages = { cpp, c, java, python, javascript } satisfies Record<string, Runnable>;

/** One that runs in the page. */
export type RunnableId = keyof typeof languages;
/** The rest are for the command line. */
export type LanguageId = RunnableId | "other";

export const descriptions: Record<LanguageId, Description> = { ...languages, other };

export function isLanguage(id: string): id is LanguageId {
  return Object.hasOwn(descriptions, id);
}

export function guessLanguage(source: string): LanguageId | undefined {
  return Object.keys(descriptions)
    .filter(isLanguage)
    .sort((a, b) => descriptions[b].sign.strength - descriptions[a].sign.strength)
    .find((id) => descriptions[id].sign.pattern.test(source));
}
