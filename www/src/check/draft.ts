/**
 * The learner's program for each puzzle. It is kept in this browser, and never enters a link.
 *
 * All browser tabs save to one place, which is what a new tab opens. Each also holds on to its own program, so when
 * two disagree neither is lost: the other one is offered.
 *
 * Someone else's program can visit the editor. It stands in for the draft until it leaves, and is never stored.
 */

import { computed, effect, signal } from "@preact/signals";
import type { Puzzle } from "malpan";
import { guessLanguage, isLanguage, type LanguageId } from "../languages";
import { select } from "../state/view";
import { load, save } from "../ui/storage";

export interface Draft {
  language: LanguageId;
  source: string;
}

export interface Visitor extends Draft {
  /** A function, so that it follows the page's language. */
  title(): string;
  /** The way to where it came from, if that is not the learner's own program. */
  back?: { label(): string; go(): void };
}

interface Held {
  own: Draft;
  other?: Draft;
  /** The shared entry as this tab last knew it. Any other text there is another tab's doing. */
  seen?: string;
}

/** A stored format: `malpan.draft.v1.<puzzle>` in `localStorage` holds a `Draft` as JSON. */
const sharedKey = (puzzle: Puzzle): string => `malpan.draft.v1.${puzzle}`;
/** A stored format: `malpan.held.v1.<puzzle>` in `sessionStorage` holds a `Held` as JSON. */
const heldKey = (puzzle: Puzzle): string => `malpan.held.v1.${puzzle}`;

export const puzzle = select((view) => view.puzzle);
export const canStore = signal(true);

function asDraft({ language, source }: Partial<Record<keyof Draft, string>> = {}): Draft {
  const text = String(source ?? "");
  // Java used to be stored among the other languages.
  if (language === "other" && guessLanguage(text) === "java") return { language: "java", source: text };
  return { language: language && isLanguage(language) ? language : "cpp", source: text };
}

function parseShared(text = "{}"): Draft {
  try {
    return asDraft(JSON.parse(text));
  } catch {
    // A damaged entry may still hold the code.
    return asDraft({ source: text });
  }
}

function parseHeld(text = "{}"): Held {
  try {
    const { own, other, seen } = JSON.parse(text);
    return { own: asDraft(own), other: other && asDraft(other), seen };
  } catch {
    return { own: asDraft() };
  }
}

const isBlank = ({ source }: Draft): boolean => source.trim() === "";
const held = signal<Partial<Record<Puzzle, Held>>>({});

const visiting = signal<(Visitor & { serial: number }) | undefined>(undefined);
let visits = 0;

export const visitor = computed<Visitor | undefined>(() => visiting.value);
/** The program in the editor. */
export const draft = computed<Draft>(() => visiting.value ?? held.value[puzzle.value]?.own ?? asDraft());
/** Tells whose program is in the editor. Undo history and results must not pass from one to the next. */
export const draftKey = computed(() => (visiting.value ? `visit ${visiting.value.serial}` : puzzle.value));

export function showVisitor(next: Visitor): void {
  visiting.value = { ...next, serial: ++visits };
}

export function dismissVisitor(): void {
  visiting.value = undefined;
}

/** A different program for this puzzle, from another tab. */
export const otherDraft = computed(() => {
  const other = held.value[puzzle.value]?.other;
  return other && !visiting.value && !isBlank(other) && other.source !== draft.value.source ? other : undefined;
});

function hold(next: Held): void {
  held.value = { ...held.peek(), [puzzle.peek()]: next };
  // An entry that is out of date must not win over the shared one after a reload.
  const key = heldKey(puzzle.peek());
  if (!save("sessionStorage", key, JSON.stringify(next))) save("sessionStorage", key, undefined);
}

/** What this tab holds, with whatever another has saved since. */
function caughtUp(): Held {
  const now = held.peek()[puzzle.peek()] ?? parseHeld(load("sessionStorage", heldKey(puzzle.peek())));
  const seen = load("localStorage", sharedKey(puzzle.peek()));
  if (seen === now.seen) return now;
  const saved = parseShared(seen);
  if (isBlank(now.own)) return { ...now, own: saved, seen };
  return { ...now, other: isBlank(saved) || saved.source === now.own.source ? now.other : saved, seen };
}

function store(next: Held): void {
  const text = JSON.stringify(next.own);
  canStore.value = save("localStorage", sharedKey(puzzle.peek()), text);
  hold(canStore.peek() ? { ...next, seen: text } : next);
}

export function editDraft(part: Partial<Draft>): void {
  const guest = visiting.peek();
  if (guest) {
    visiting.value = { ...guest, ...part };
    return;
  }
  const now = caughtUp();
  store({ ...now, own: { ...now.own, ...part } });
}

/** Changes places with the other tab's program, so doing it again goes back. */
export function swapDrafts(): void {
  const { own, other = own, seen } = caughtUp();
  store({ own: other, other: own, seen });
}

export function dropOtherDraft(): void {
  store({ ...caughtUp(), other: undefined });
}

effect(() => {
  void puzzle.value;
  dismissVisitor();
  hold(caughtUp());
});
addEventListener("storage", () => hold(caughtUp()));
