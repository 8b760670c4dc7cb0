import type { Kind } from "malpan";

/**
 * A sentence for every kind of step, bar those that the puzzle says it never has. So a new kind in the engine, or a
 * sentence missing in one language, is a type error.
 */
export type Sentences<Facts, Never extends Kind> = Record<Exclude<Kind, Never>, (facts: Facts) => string>;

export function sentenceFor<Facts>(
  sentences: Partial<Record<Kind, (facts: Facts) => string>>,
  kind: Kind,
  facts: Facts,
): string {
  const sentence = sentences[kind];
  if (!sentence) throw new Error(`This puzzle was said to have no step of kind ${kind}.`);
  return sentence(facts);
}
