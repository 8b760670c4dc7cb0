import { ABSENT, FIRST_KEY, LEAST_INTEGER, MORE, Op, Shape, THROWN, UNKNOWN, UNSET } from "../../common/tape";

/** The format's constants, which have to be carried into the engine. */
export const FORMAT = { Op, Shape, ABSENT, UNSET, UNKNOWN, MORE, THROWN, FIRST_KEY, LEAST_INTEGER };
export type Format = typeof FORMAT;

/** What the recorder, inside the engine, may ask of the worker outside. */
export interface Recipient {
  /** The first `count` words. What is urgent is sent on at once, and the rest may wait for more. */
  take(buffer: ArrayBuffer, count: number, pace: "midStep" | "betweenSteps" | "urgent"): void;
  /** A `Gap`, as JSON. */
  gap(gap: string): void;
  /** The recording ends here, though the program goes on. */
  stop(): void;
}

/** Gathers events, and hands them over in bulk. Each is written by one call, so a full stack leaves no half of one. */
export function makeEvents({ Op, ABSENT }: Format, recipient: Recipient) {
  const CHUNK = 1 << 14;
  /** Past this, even a step is split. No single event is longer than a chunk. */
  const MOST = 2 * CHUNK;
  const words = new Int32Array(MOST + 8);
  const gaps: Record<string, boolean> = {};
  let count = 0;

  function handOver(pace: Parameters<Recipient["take"]>[2] = "betweenSteps"): void {
    if (count > 0) recipient.take(words.buffer, count, pace);
    count = 0;
  }

  function step(head: number): void {
    if (count > CHUNK) handOver();
    words[count++] = head;
  }

  function unset(head: number): void {
    if (count > MOST) handOver("midStep");
    words[count++] = head;
    words[count++] = ABSENT;
  }

  /** Makes a function that writes an event that ends in a value. A small integer, which is most, takes no other call. */
  const writerOf =
    (wordOf: (value: unknown) => number) =>
    <T>(head: number, value: T, at?: number): T => {
      // The shifts keep 31 bits, and the division tells 0 from −0.
      const word =
        typeof value === "number" && (value << 1) >> 1 === value && (value || 1 / value > 0) ? value : wordOf(value);
      if (count > MOST) handOver("midStep");
      words[count++] = head;
      if (at !== undefined) words[count++] = at;
      words[count++] = word;
      return value;
    };

  function event(op: number, reference: number, fields: number[], rest: number[] = []): void {
    if (count + rest.length > MOST) handOver("midStep");
    words[count++] = op | (reference << 4);
    for (let index = 0; index < fields.length; index++) words[count++] = fields[index] as number;
    for (let index = 0; index < rest.length; index++) words[count++] = rest[index] as number;
  }

  function literal(reference: number, text: string): void {
    // QuickJS has no TextEncoder. This gives a character for each byte of UTF-8.
    const bytes = unescape(encodeURIComponent(text.slice(0, 4000).replace(/\p{Cs}/gu, "?")));
    const packed: number[] = [];
    for (let at = 0; at < bytes.length; at++) {
      packed[at >> 2] = (packed[at >> 2] ?? 0) | (bytes.charCodeAt(at) << (8 * (at & 3)));
    }
    event(Op.literal, reference, [bytes.length], packed);
  }

  function gap(kind: string, name?: string, line?: number): void {
    const text = JSON.stringify({ kind, name, line });
    if (!gaps[text]) recipient.gap(text);
    gaps[text] = true;
  }

  /** Before something whose effects cannot be known. To go on would be to show wrong values. */
  function giveUp(line: number): void {
    handOver();
    gap("statement", undefined, line);
    recipient.stop();
  }

  return { handOver, step, unset, writerOf, event, literal, gap, giveUp };
}

export type Events = ReturnType<typeof makeEvents>;
