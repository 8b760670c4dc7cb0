/** Keeps the address and the view in step. */

import { batch, computed, effect } from "@preact/signals";
import { change, damage, view, visits } from "../state/view";
import { language } from "../ui/language";
import { fromAddress, toAddress } from "./address";

/** Safari throttles history updates. A few may come at once; after that, one a second. */
const BURST = 8;
const PERIOD_MS = 1000;

export function followAddress(): void {
  const address = computed(() => toAddress(view.value, language.value));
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
    try {
      history[isNewEntry ? "pushState" : "replaceState"](null, "", written);
    } catch {
      // A sandboxed frame may have no history. The page works without.
    }
    isNewEntry = false;
  }

  function read(): void {
    const link = fromAddress(location.hash);
    batch(() => {
      change(link.view);
      language.value = link.language ?? language.value;
      damage.value = link.damage;
      written = address.peek();
    });
    isNewEntry = false;
  }

  read();
  addEventListener("popstate", read);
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
