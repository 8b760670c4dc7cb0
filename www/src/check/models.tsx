/** The model solutions, which visit the editor. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { LanguageId } from "../languages";
import { puzzles } from "../puzzles";
import { draft, editDraft, puzzle, showVisitor, visitor } from "./draft";
import { words } from "./words";

type Models = { cpp: string } & Partial<Record<LanguageId, string>>;

const title = (): string => words.value.model;
let shown: Models | undefined;

/** A language with no model of its own, such as C, gets the one in C++. */
function show(models: Models, wanted: LanguageId): void {
  const source = models[wanted];
  shown = models;
  showVisitor({ title, language: source ? wanted : "cpp", source: source ?? models.cpp });
}

/** A model solution that has not been edited follows the menu of languages. */
export function chooseLanguage(language: LanguageId): void {
  const guest = visitor.peek();
  if (shown && guest?.title === title && guest.source === shown[guest.language]) show(shown, language);
  else editDraft({ language });
}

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
