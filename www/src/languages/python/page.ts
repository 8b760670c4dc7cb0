import { Echo } from "../common/echo";
import type { Tap } from "../common/news";
import { Tape } from "../common/tape";

/** The page as Python sees it during a run that is tapped. `listen.py` and `recorder/events.py` call these methods. */
export class Page {
  #echo = new Echo(undefined);
  #tape: Tape | undefined;
  #isMuted = false;
  /** What was printed behind Python's back. It is recorded after the events that Python still holds. */
  #late: Uint8Array[] = [];

  constructor(readonly memory: () => ArrayBufferLike) {}

  open(tap: Tap | undefined): void {
    [this.#echo, this.#tape, this.#isMuted, this.#late] = [new Echo(tap), undefined, false, []];
  }

  close(): void {
    this.#recordLate();
    this.#echo.flush();
    this.#tape?.flush();
  }

  /** Bytes have reached a descriptor. */
  overhear(bytes: Uint8Array, isError: boolean): void {
    if (this.#isMuted) return;
    this.#echo.add(bytes, { isError });
    if (this.#tape && !isError) this.#late.push(bytes.slice());
  }

  mute(isMuted: boolean): void {
    this.#isMuted = isMuted;
  }

  tell(text: string, isError: boolean): void {
    this.#echo.add(text, { isError });
    if (!isError) this.#tape?.print(text);
  }

  begin(outline: string): void {
    if (this.#echo.tap) this.#tape = new Tape(this.#echo.tap, JSON.parse(outline));
  }

  take(address: number, count: number, isUrgent: boolean): void {
    this.#tape?.append(new Int32Array(this.memory(), address, count), { endsStep: true });
    this.#recordLate();
    if (isUrgent) this.#tape?.flush();
  }

  gap(gap: string): void {
    this.#echo.tap?.({ kind: "gap", gap: JSON.parse(gap) });
  }

  #recordLate(): void {
    for (const bytes of this.#late.splice(0)) this.#tape?.print(bytes);
  }
}
