/** Keeps the address and the view in step. */

import { batch, computed, effect } from "@preact/signals";
import { firstPuzzle } from "../puzzles";
import { damage, showLinked, view, visits } from "../state/view";
import { language } from "../ui/language";
import { load, save } from "../ui/storage";
import { fromAddress, toAddress } from "./address";
import { lastInput } from "./memory";

/** Safari throttles history updates. A few may come at once; after that, one a second. */
const BURST = 8;
const PERIOD_MS = 1000;

/** A stored format, in `sessionStorage`: the address that an entry was left too soon to be given. */
const unwrittenKey = (entry: string): string => `malpan.unwritten.v1.${entry}`;

const newEntry = (): string => Math.random().toString(36).slice(2);

/** Every entry of the history that the page has shown has a name as its state. A fresh link has none. */
function record(method: "pushState" | "replaceState", entry: string, address?: string): void {
  try {
    history[method](entry, "", address);
  } catch {
    // A sandboxed frame may have no history. The page works without.
  }
}

export function followAddress(): void {
  const address = computed(() => toAddress(view.value, language.value));
  let entry = "";
  let written = "";
  let paidUntil = 0;
  let timer: number | undefined;
  let isNewEntry = false;

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    if (address.peek() === written) return;
    written = address.peek();
    paidUntil = Math.max(paidUntil, performance.now()) + PERIOD_MS;
    if (isNewEntry) entry = newEntry();
    record(isNewEntry ? "pushState" : "replaceState", entry, written);
    save("sessionStorage", unwrittenKey(entry), undefined);
    isNewEntry = false;
  }

  /** By the time that a reload or Back is heard of, it is too late to change the address. */
  function leave(): void {
    if (address.peek() !== written) save("sessionStorage", unwrittenKey(entry), address.peek());
  }

  function read(isLoading: boolean): void {
    const isKnown = typeof history.state === "string";
    entry = isKnown ? history.state : newEntry();
    if (!isKnown) record("replaceState", entry);
    const unwritten = load("sessionStorage", unwrittenKey(entry));
    const link = fromAddress(unwritten ?? location.hash);
    const shown = isLoading && !unwritten && !location.hash ? lastInput(firstPuzzle()) : link.view;
    // The language is the user's choice, not a place to go back to.
    const tongue = (isKnown && !isLoading ? undefined : link.language) ?? language.peek();
    const isOutdated = unwritten || toAddress(shown, tongue) !== toAddress(link.view, link.language ?? tongue);
    isNewEntry = false;
    batch(() => {
      showLinked(shown);
      language.value = tongue;
      damage.value = link.damage;
      written = isOutdated ? "" : address.peek();
    });
    write();
  }

  read(true);
  addEventListener("pagehide", leave);
  addEventListener("popstate", () => {
    leave();
    read(false);
  });
  // Before a visit, the entry being left gets its last changes.
  effect(() => {
    if (visits.value === 0) return;
    write();
    isNewEntry = true;
    damage.value = [];
  });
  effect(() => {
    if (address.value === written) return;
    const wait = paidUntil - performance.now() - BURST * PERIOD_MS;
    if (wait <= 0 || isNewEntry) write();
    else timer ??= setTimeout(write, wait);
  });
}
