import type { Tap } from "../common/news";
import { FIRST_KEY, LEAST_INTEGER, refer, Tape } from "../common/tape";
import { RAW, type Recipient } from "./recorder/events";
import type { Watched } from "./rewrite";

const isWord = (number: number): boolean => Object.is(number | 0, number) && number >= LEAST_INTEGER;

/** To tell whether a number fits a word costs the engine more than all the rest of a `set`, so it is done here. */
function copy(words: Float64Array, tape: Tape): void {
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as number;
    if (Number.isInteger(word)) {
      tape.word(word);
      continue;
    }
    const number = words[++index] as number;
    if (!isWord(number)) tape.literal(FIRST_KEY, Object.is(number, -0) ? "-0" : String(number));
    tape.word(word - RAW);
    tape.word(isWord(number) ? number : refer(FIRST_KEY));
  }
}

/** The half of the recorder that is outside the engine. It puts the events, and the prints among them, on a `Tape`. */
export class Reel {
  #tape: Tape | undefined;

  constructor(
    readonly tap: Tap,
    { outline, gaps }: Watched,
  ) {
    this.#tape = new Tape(tap, outline);
    for (const gap of gaps) tap({ kind: "gap", gap });
  }

  readonly recipient: Recipient = {
    take: (buffer, endsStep) => {
      if (!this.#tape) return;
      copy(new Float64Array(buffer), this.#tape);
      if (endsStep) this.#tape.flush();
    },
    gap: (gap) => this.#tape && this.tap({ kind: "gap", gap: JSON.parse(gap) }),
    stop: () => {
      const wasOpen = this.#tape?.isFull === false;
      this.close();
      if (wasOpen) this.tap({ kind: "unfollowed" });
    },
  };

  print(text: string): void {
    this.#tape?.print(text);
    // A program that keeps printing never gathers a whole chunk, so one has to be able to end here.
    this.#tape?.flushIfDue();
  }

  close(): void {
    this.#tape?.flush();
    this.#tape = undefined;
  }
}
