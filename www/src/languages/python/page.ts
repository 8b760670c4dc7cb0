import { Echo } from "../common/echo";
import type { Tap } from "../common/news";
import { Tape } from "../common/tape";

/** CPython's own functions, which read a list of integers five times faster than Python can pack it. */
export interface ListApi {
  _PyList_Size(list: number): number;
  _PyList_GetItem(list: number, index: number): number;
  _PyLong_AsLong(integer: number): number;
}

/** The page as Python sees it during a run that is tapped. `listen.py` and `recorder/events.py` call these methods. */
export class Page {
  #echo = new Echo(undefined);
  #tape: Tape | undefined;
  #isMuted = false;
  /** What was printed behind Python's back. It is recorded after the events that Python still holds. */
  #late: Uint8Array[] = [];

  constructor(readonly api: ListApi) {}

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

  /** Returns whether any more is wanted. */
  take(list: number, isUrgent: boolean): boolean {
    if (!this.#tape || this.#tape.isFull) return false;
    const { _PyList_Size: size, _PyList_GetItem: item, _PyLong_AsLong: asNumber } = this.api;
    const words = new Int32Array(size(list));
    for (let index = 0; index < words.length; index++) words[index] = asNumber(item(list, index));
    this.#tape.append(words);
    this.#recordLate();
    if (isUrgent) this.#tape.flush();
    return true;
  }

  gap(gap: string): void {
    this.#echo.tap?.({ kind: "gap", gap: JSON.parse(gap) });
  }

  #recordLate(): void {
    for (const bytes of this.#late.splice(0)) this.#tape?.print(bytes);
  }
}
