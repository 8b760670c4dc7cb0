/**
 * Rebuilds loops and blocks from jumps, since JavaScript has no `goto` and a `switch` in a loop is slow.
 * A jump back continues a loop that starts at its target. A jump forward breaks out of a block that ends at its target.
 * That is always possible for javac's output, which never jumps into the middle of a loop.
 */

import { lacks } from "../link/gap";

/** Code that is entered only at its start. */
export interface Block {
  start: number;
  source: string;
  /** The starts of the blocks to which it jumps. */
  targets: number[];
}

interface Span {
  start: number;
  /** Past the start of its last block. */
  end: number;
  isLoop: boolean;
}

export function jumpSource(from: Block, target: number): string {
  from.targets.push(target);
  return target <= from.start ? `continue L${target};` : `break B${target};`;
}

const isInside = (place: number, { start, end }: Span): boolean => start < place && place < end;

function findSpans(blocks: Block[]): Span[] {
  const [loopEnds, blockStarts] = [new Map<number, number>(), new Map<number, number>()];
  for (const { start, targets } of blocks) {
    for (const target of targets) {
      if (target <= start) loopEnds.set(target, start + 1);
      else if (!blockStarts.has(target)) blockStarts.set(target, start);
    }
  }
  // Spans must nest. A loop is free to end later, and a block to start earlier.
  const spans: Span[] = [];
  for (const [start, end] of [...loopEnds].sort(([a], [b]) => b - a)) {
    const loop = { start, end, isLoop: true };
    for (const inner of spans) if (isInside(inner.start, loop)) loop.end = Math.max(loop.end, inner.end);
    spans.push(loop);
  }
  for (const [end, start] of [...blockStarts].sort(([a], [b]) => a - b)) {
    const block = { start, end, isLoop: false };
    for (const other of spans) if (other.end <= end && isInside(block.start, other)) block.start = other.start;
    if (spans.some((loop) => block.start < loop.start && isInside(end, loop))) lacks("a jump into a loop");
    spans.push(block);
  }
  return spans;
}

export function structure(blocks: Block[]): string {
  // Last to open first, so that they can be popped.
  const waiting = findSpans(blocks).sort((a, b) => b.start - a.start || a.end - b.end || +b.isLoop - +a.isLoop);
  const open: Span[] = [];
  let source = "";
  const closeUpTo = (place: number): void => {
    while ((open.at(-1)?.end ?? Number.NaN) <= place) source += open.pop()?.isLoop ? "break}" : "}";
  };
  for (const block of blocks) {
    closeUpTo(block.start);
    for (let span = waiting.at(-1); span?.start === block.start; span = waiting.at(-1)) {
      source += span.isLoop ? `L${span.start}:for(;;){` : `B${span.end}:{`;
      open.push(span);
      waiting.pop();
    }
    source += block.source;
  }
  closeUpTo(Infinity);
  return source;
}
