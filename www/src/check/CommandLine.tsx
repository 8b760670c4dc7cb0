import type { Puzzle } from "malpan";
import type { JSX } from "preact";
import { descriptions, type LanguageId } from "../languages";
import { Copyable } from "../ui/Copyable";
import { words } from "./words";

/** The same check in a terminal, for what the page cannot judge. */
export function CommandLine({ puzzle, language }: { puzzle: Puzzle; language: LanguageId }): JSX.Element {
  return <Copyable label={words.value.check} text={`malpan check ${puzzle} -- ${descriptions[language].command}`} />;
}
