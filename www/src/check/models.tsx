/** The model solutions, which visit the editor. */

import { effect, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { LanguageId } from "../languages";
import { puzzles } from "../puzzles";
import type { Models } from "../puzzles/types";
import { type Language, language as pageLanguage } from "../ui/language";
import { withKoreanComments } from "./comments";
import { type Draft, draft, editDraft, puzzle, showVisitor, visitor } from "./draft";
import { watched } from "./watch/state";
import { words } from "./words";

const title = (): string => words.value.model;
let shown: Models | undefined;

/** A language with no model of its own, such as C, gets the one in C++. */
function modelOf(models: Models, wanted: LanguageId, tongue: Language): Draft {
  const language = wanted === "c" || wanted === "other" ? "cpp" : wanted;
  const source = models[language];
  return { language, source: tongue === "ko" ? withKoreanComments(source, models.korean) : source };
}

function show(models: Models, wanted: LanguageId): void {
  shown = models;
  showVisitor({ title, ...modelOf(models, wanted, pageLanguage.peek()) });
}

function isUnedited(models: Models): boolean {
  const guest = visitor.peek();
  const isIn = (tongue: Language): boolean => guest?.source === modelOf(models, draft.peek().language, tongue).source;
  return guest?.title === title && (isIn("en") || isIn("ko"));
}

/** A model solution that has not been edited follows the menu of languages. */
export function chooseLanguage(language: LanguageId): void {
  if (shown && isUnedited(shown)) show(shown, language);
  else editDraft({ language });
}

// Its comments follow the page's language too, though not under a recording, which shows the text that was run.
effect(() => {
  const tongue = pageLanguage.value;
  if (!watched.value && shown && isUnedited(shown)) editDraft(modelOf(shown, draft.peek().language, tongue));
});

export function ModelButton(): JSX.Element | null {
  const hasFailed = useSignal(false);
  const w = words.value;

  async function open({ currentTarget }: { currentTarget: HTMLElement }): Promise<void> {
    const asked = puzzle.peek();
    const models = await puzzles[asked].loadModels().catch(() => undefined);
    hasFailed.value = !models;
    if (!models || asked !== puzzle.peek()) return;
    // The button goes away, and would take the keyboard's place with it.
    currentTarget.closest("section")?.querySelector("select")?.focus();
    show(models, draft.peek().language);
  }

  if (visitor.value) return null;
  return hasFailed.value ? (
    <span role="alert">{w.noModel}</span>
  ) : (
    <button type="button" class="link" data-testid="model" onClick={open}>
      {w.openModel}
    </button>
  );
}
