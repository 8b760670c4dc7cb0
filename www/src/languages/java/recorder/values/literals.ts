import { FIRST_KEY, LEAST_INTEGER, refer, type Tape } from "../../../common/tape";
import type { Value } from "../../machine/inspect";
import { characterText, doubleText, floatText } from "./text";

const MOST_KEPT = 1 << 14;

export type Encoder = (value: Value) => number;

/** The words for plain values. */
export class Literals {
  /** For each primitive type, by its descriptor. */
  readonly encoders: Record<string, Encoder>;
  readonly #words = new Map<string, number>();
  #nextKey = FIRST_KEY;

  constructor(readonly tape: Tape) {
    const [no, yes] = [this.of("false"), this.of("true")];
    const int: Encoder = (value) => ((value as number) >= LEAST_INTEGER ? (value as number) : this.of(`${value}`));
    this.encoders = {
      Z: (value) => (value ? yes : no),
      B: int,
      S: int,
      I: int,
      J: (value) => (Math.abs(Number(value)) < 2 ** 31 ? int(Number(value)) : this.of(`${value}`)),
      C: (value) => this.of(characterText(value as number)),
      F: (value) => this.of(floatText(value as number)),
      D: (value) => this.of(doubleText(value as number)),
    };
  }

  /** A word that nothing has had. */
  fresh(): number {
    return refer(this.#nextKey++);
  }

  of(text: string): number {
    let word = this.#words.get(text);
    if (word === undefined) {
      if (this.#words.size > MOST_KEPT) this.#words.clear();
      word = this.fresh();
      this.tape.literal(word, text);
      this.#words.set(text, word);
    }
    return word;
  }
}
