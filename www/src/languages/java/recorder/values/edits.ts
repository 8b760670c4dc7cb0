/** Writes the fewest events that it cheaply can, to turn what the recording holds of an object into what it holds now. */

import { ABSENT, MORE, Op, Shape, type Tape } from "../../../common/tape";

export function writeEvent(tape: Tape, op: number, word: number, rest: number[]): void {
  // The shift that makes room for the event's number also drops the bit that marks a word as a key.
  tape.event(op, word);
  for (const one of rest) tape.word(one);
}

function editList(tape: Tape, word: number, old: number[], now: number[]): void {
  const growth = now.length - old.length;
  if (growth === 0 && old.at(-1) !== MORE && now.at(-1) !== MORE) {
    for (const [at, cell] of now.entries()) if (cell !== old[at]) writeEvent(tape, Op.put, word, [at, cell]);
    return;
  }
  let at = 0;
  while (at < now.length && now[at] === old[at]) at++;
  if (growth === 0 && at === now.length) return;
  const [longer, shorter] = growth > 0 ? [now, old] : [old, now];
  const isOneCell =
    Math.abs(growth) === 1 &&
    ![old.at(-1), now.at(-1)].includes(MORE) &&
    shorter.every((cell, index) => index < at || cell === longer[index + 1]);
  if (!isOneCell) writeEvent(tape, Op.fill, word, [now.length, ...now]);
  else if (growth < 0) writeEvent(tape, Op.remove, word, [at]);
  else writeEvent(tape, at === old.length ? Op.put : Op.insert, word, [at, now[at] as number]);
}

/** `width` is the number of words in an entry. */
function editEntries(tape: Tape, word: number, old: number[], now: number[], width: number): void {
  const left = new Map<number, number | undefined>();
  for (let at = 0; at < old.length; at += width) left.set(old[at] as number, old[at + width - 1]);
  const changed: number[][] = [];
  for (let at = 0; at < now.length; at += width) {
    const [key, value] = [now[at] as number, now[at + width - 1] as number];
    if (left.get(key) !== value) changed.push([key, value]);
    left.delete(key);
  }
  // A key that seems to have left may only have been given a new word, which `fill` sees through.
  if (left.size > 0 && changed.length > 0) writeEvent(tape, Op.fill, word, [now.length, ...now]);
  else if (left.size > 0) for (const key of left.keys()) writeEvent(tape, Op.put, word, [key, ABSENT]);
  else for (const entry of changed) writeEvent(tape, Op.put, word, entry);
}

export function writeEdits(tape: Tape, word: number, shape: number, old: number[], now: number[]): void {
  if (shape === Shape.list) editList(tape, word, old, now);
  else editEntries(tape, word, old, now, shape === Shape.set ? 1 : 2);
}
