/** A puzzle's known mistakes. An address needs their ids at once; their words can wait for the Check tab. */

import type { ReadonlySignal } from "@preact/signals";

export interface Mistake {
  name: string;
  why: string;
  /** What the mistaken rules do where they part from the true ones. */
  instead: string;
}

export interface MistakeWords<Id extends string = string> {
  story: string;
  known: Record<Id, Mistake>;
}

export interface Catalogue {
  /** The engine's ids. Browsing starts at the first. */
  ids: string[];
  loadWords(): Promise<ReadonlySignal<MistakeWords>>;
}

/** An id that has no words is a type error. */
export function catalogue<Id extends string>(
  ids: Id[],
  load: () => Promise<{ mistakes: ReadonlySignal<MistakeWords<NoInfer<Id>>> }>,
): Catalogue {
  return { ids, loadWords: async () => (await load()).mistakes };
}
