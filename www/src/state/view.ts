/** What is on screen. Everything else is worked out from it. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Puzzle } from "malpan";
import type { Game } from "../engine/api";
import { puzzles } from "../puzzles";
import { opening, type Rules, type View } from "./address";

export const view = signal<View>(opening("yut"));

/** The parts of the link that could not be opened. */
export const damage = signal<string[]>([]);

/** Counts the changes that Back should undo. */
export const visits = signal(0);

/** A part of the view that signals only when its contents change. */
export function select<T>(pick: (view: View) => T): ReadonlySignal<T> {
  let last: T;
  return computed(() => {
    const next = pick(view.value);
    if (JSON.stringify(next) !== JSON.stringify(last)) last = next;
    return last;
  });
}

export const ui = computed(() => puzzles[view.value.puzzle]);
export const tab = select((view) => view.tab);
export const game = select<Game>((view) => ({ puzzle: view.puzzle, text: view.input, options: view.rules }));

export function change(part: Partial<View>): void {
  view.value = { ...view.peek(), ...part };
}

/** A change that gets its own entry in the browser's history. */
export function visit(part: Partial<View>): void {
  visits.value++;
  change(part);
}

export function edited(input: string, rules: Rules = view.peek().rules): Partial<View> {
  return { input, rules, step: 0, played: [] };
}

const left = new Map<Puzzle, View>();

/** Each puzzle comes back as it was left. */
export function visitPuzzle(puzzle: Puzzle): void {
  const now = view.peek();
  left.set(now.puzzle, now);
  const mistake = now.mistake && Object.keys(puzzles[puzzle].mistakes.peek().known)[0];
  visit({ ...(left.get(puzzle) ?? opening(puzzle)), tab: now.tab, mistake });
}

/** Adds a part of the link that turned out, once the engine had seen it, not to fit. */
export function reportDamage(part: string): void {
  damage.value = [...damage.peek(), part];
}
