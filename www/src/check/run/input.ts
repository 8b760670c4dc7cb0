/** The text in the input box, for each puzzle. A counter-example takes the box, but what was typed can come back. */

import { computed, signal, useSignalEffect } from "@preact/signals";
import type { Puzzle } from "malpan";
import { input, validGame } from "../../state/reading";
import { isOfficial } from "../../state/rules";
import { ui } from "../../state/view";
import { load, save } from "../../ui/storage";
import { puzzle } from "../draft";
import { failsOnInput } from "../findings";
import { session } from "../session";

interface Box {
  text: string;
  isTyped: boolean;
  /** What was typed, and then replaced. */
  earlier?: string;
}

/** A stored format: `malpan.typed.v1.<puzzle>` in `sessionStorage` holds the text that was last typed in the box. */
const typedKey = (puzzle: Puzzle): string => `malpan.typed.v1.${puzzle}`;

const boxes = signal<Partial<Record<Puzzle, Box>>>({});

/** The page's input, unless a program written for the judge need not cope with it. */
const firstText = computed(() => {
  const game = validGame.value;
  const isUsable = game && isOfficial(game.options) && input.value?.notices.length === 0;
  return (isUsable ? game.text : ui.value.examples[0].input).trim();
});

function firstBox(): Box {
  const typed = load("sessionStorage", typedKey(puzzle.value));
  return { text: typed ?? firstText.value, isTyped: typed !== undefined };
}

export const box = computed((): Box => boxes.value[puzzle.value] ?? firstBox());

function put(next: Box): void {
  boxes.value = { ...boxes.peek(), [puzzle.peek()]: next };
  if (next.isTyped) save("sessionStorage", typedKey(puzzle.peek()), next.text);
}

export function type(text: string): void {
  put({ ...box.peek(), text, isTyped: true });
}

export function fill(text: string): void {
  const now = box.peek();
  if (text.trim() === now.text.trim()) return;
  put({ text, isTyped: false, earlier: now.isTyped && now.text.trim() ? now.text : now.earlier });
}

/** If the box has been typed in since, the two texts change places. */
export function bringBack(): void {
  const { text, isTyped, earlier = text } = box.peek();
  put({ text: earlier, isTyped: true, earlier: isTyped ? text : undefined });
}

/** Each is given to the box once, so that coming back to the tab does not undo what was typed since. */
const given = new WeakSet<object>();

export function useCounterExamples(): void {
  useSignalEffect(() => {
    const report = session.value?.report;
    if (!report?.failure || !failsOnInput(report) || given.has(report.failure)) return;
    given.add(report.failure);
    fill(report.failure.input);
  });
}
