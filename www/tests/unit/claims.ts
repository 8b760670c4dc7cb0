/** Reads what a step's sentence asserts, in both languages, so that a test can hold it to the facts. */

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { type Frame, initSync } from "../../pkg/malpan.js";
import { register } from "../../src/app/register";
import { enrol, puzzles } from "../../src/puzzles";
import { language } from "../../src/ui/language";

enrol(register);
initSync({ module: readFileSync(new URL("../../pkg/malpan_bg.wasm", import.meta.url)) });

/** A pattern in each language, and when its words are true. `{a}` to `{d}` each match a number or a piece's letter. */
export type Claim<Facts> = [
  en: string,
  ko: string,
  holds: (facts: Facts, a: number, b: number, c: number, d: number) => boolean,
];

function numberOf(text = "NaN"): number {
  return /^[A-D]$/.test(text) ? "ABCD".indexOf(text) : Number(text.replaceAll(",", "").replace("−", "-"));
}

export class Auditor<Facts> {
  readonly #claims;
  readonly #heard = new Set<string>();

  constructor(claims: Claim<Facts>[]) {
    const compile = (pattern: string) => new RegExp(pattern.replace(/\{(\w)\}/g, "(?<$1>[A-D]|[+−]?\\d+(?:,\\d{3})*)"));
    this.#claims = claims.map(([en, ko, holds]) => ({ name: en, en: compile(en), ko: compile(ko), holds }));
  }

  /** The sentence must make a known claim, the same ones in each language, and no false one. */
  audit(frame: Frame, facts: Facts, where: string): void {
    const [english = [], korean] = (["en", "ko"] as const).map((tongue) => {
      language.value = tongue;
      const sentence = puzzles[frame.scene.puzzle].words.value.sentence(frame);
      const fail = (why: string): never => expect.fail(`${where}, step ${frame.step}: “${sentence}” ${why}`);
      const made = this.#claims.filter((claim) => claim[tongue].test(sentence));
      if (made.length === 0) fail("makes no known claim");
      for (const claim of made) {
        const { a, b, c, d } = claim[tongue].exec(sentence)?.groups ?? {};
        if (!claim.holds(facts, numberOf(a), numberOf(b), numberOf(c), numberOf(d))) fail(`is false: ${claim.name}`);
      }
      return made.map(({ name }) => name);
    });
    if (english.join() !== korean?.join()) expect(korean, `${where}, step ${frame.step}`).toEqual(english);
    for (const name of english) this.#heard.add(name);
  }

  /** The claims that no sentence has made, and that so were never put to the test. */
  get untested(): string[] {
    return this.#claims.map(({ name }) => name).filter((name) => !this.#heard.has(name));
  }
}

/** Whole numbers from `min` to `max`, the same for each `seed`. */
export function dice(seed: number): (min: number, max: number) => number {
  let state = seed;
  return (min, max) => {
    state = (state * 48271) % 2147483647;
    return min + (state % (max - min + 1));
  };
}
