import type { Example } from "./types";

/** A problem's published sample, by its number there. */
export function sample(number: number, input: string): Example {
  return { name: { en: `Sample ${number}`, ko: `예제 ${number}` }, input };
}
