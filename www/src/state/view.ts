/** What is on screen. Everything else is worked out from it. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Puzzle } from "malpan";
import type { Game } from "../engine/api";
import { firstPuzzle, puzzles } from "../puzzles";
import type { Rules } from "../puzzles/types";

export const tabs = ["search", "play", "check"] as const;
export type Tab = (typeof tabs)[number];

export interface View {
  puzzle: Puzzle;
  input: string;
  rules: Rules;
  tab: Tab;
  watch: "search" | "best";
  techniques: string[];
  step: number;
  played: number[];
  second: boolean;
  hints: boolean;
  /** In the Check tab, the mistake being browsed. */
  mistake: string | undefined;
  embed: boolean;
}

export function opening(puzzle: Puzzle): View {
  return {
    puzzle,
    input: puzzles[puzzle].examples[0].input,
    rules: {},
    tab: "search",
    watch: "search",
    techniques: [],
    step: 0,
    played: [],
    second: false,
    hints: true,
    mistake: undefined,
    embed: false,
  };
}

const chosen = signal<View | undefined>(undefined);
export const view = computed(() => chosen.value ?? opening(firstPuzzle()));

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
  chosen.value = { ...view.peek(), ...part };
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
  const mistake = now.mistake && puzzles[puzzle].mistakes.ids[0];
  visit({ ...(left.get(puzzle) ?? opening(puzzle)), tab: now.tab, mistake });
}

/** Adds a part of the link that turned out, once the engine had seen it, not to fit. */
export function reportDamage(part: string): void {
  damage.value = [...damage.peek(), part];
}
