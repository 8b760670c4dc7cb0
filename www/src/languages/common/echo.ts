import type { Tap } from "./news";

/** These many pieces are passed on one by one, so that a program which then hangs has shown all that it printed. */
const PROMPT_PIECES = 30_000;
const BATCH = 1 << 14;

/** Passes on all that a program prints, on both its streams, as it prints it. */
export class Echo {
  #pieces = 0;
  #text = "";
  #isError = false;
  #decoder = new TextDecoder();

  constructor(readonly tap: Tap | undefined) {}

  add(piece: string | Uint8Array, { isError }: { isError: boolean }): void {
    if (!this.tap) return;
    if (isError !== this.#isError) this.flush();
    this.#isError = isError;
    this.#text += typeof piece === "string" ? piece : this.#decoder.decode(piece, { stream: true });
    if (this.#pieces++ < PROMPT_PIECES || this.#text.length > BATCH) this.flush();
  }

  /** To be called once more when the program has ended, however it did. */
  flush(): void {
    if (this.#text) this.tap?.({ kind: "printed", text: this.#text, isError: this.#isError });
    this.#text = "";
  }
}
