import type { Tap } from "../common/news";
import { Tape } from "../common/tape";
import type { Recipient } from "./recorder";
import type { Watched } from "./rewrite";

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
    take: (buffer, count, pace) => {
      this.#tape?.append(new Int32Array(buffer, 0, count), { endsStep: pace !== "midStep" });
      if (pace === "urgent") this.#tape?.flush();
    },
    gap: (gap) => this.#tape && this.tap({ kind: "gap", gap: JSON.parse(gap) }),
    stop: () => {
      const wasOpen = this.#tape?.isFull === false;
      this.close();
      if (wasOpen) this.tap({ kind: "full" });
    },
  };

  print(text: string): void {
    this.#tape?.print(text);
  }

  close(): void {
    this.#tape?.flush();
    this.#tape = undefined;
  }
}
