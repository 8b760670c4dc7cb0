/** The learner's program for each puzzle. It is kept in this browser, and never enters a link. */

import { computed, signal } from "@preact/signals";
import type { Puzzle } from "malpan";
import { isLanguage, type LanguageId } from "../languages";
import { select } from "../state/view";

export interface Draft {
  language: LanguageId;
  source: string;
}

/** A stored format: `malpan.draft.v1.<puzzle>` holds a `Draft` as JSON. */
const key = (puzzle: Puzzle): string => `malpan.draft.v1.${puzzle}`;

export const puzzle = select((view) => view.puzzle);
export const canStore = signal(true);

function stored(puzzle: Puzzle): Draft {
  let text: string | null = null;
  try {
    text = localStorage.getItem(key(puzzle));
    const { language, source } = JSON.parse(text ?? "{}");
    return { language: isLanguage(language) ? language : "cpp", source: String(source ?? "") };
  } catch {
    // A damaged entry may still hold the code.
    return { language: "cpp", source: text ?? "" };
  }
}

const edited = signal<Partial<Record<Puzzle, Draft>>>({});

export const draft = computed(() => edited.value[puzzle.value] ?? stored(puzzle.value));

export function editDraft(part: Partial<Draft>): void {
  edited.value = { ...edited.peek(), [puzzle.peek()]: { ...draft.peek(), ...part } };
  try {
    localStorage.setItem(key(puzzle.peek()), JSON.stringify(draft.peek()));
    canStore.value = true;
  } catch {
    canStore.value = false;
  }
}
