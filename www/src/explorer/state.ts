/** All that one explorer remembers. Every function and view in this folder is passed it. */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Direction } from "malpan";
import type { Count, Cursor, Guide, Kind, Node, Source, Step } from "./source";

export interface Given<S extends Step, N extends Node> {
  source: ReadonlySignal<Source<S, N> | undefined>;
  cursor: Cursor;
  guide: ReadonlySignal<Guide<S, N>>;
}

export interface Explorer<S extends Step = Step, N extends Node = Node> extends Given<S, N> {
  count: ReadonlySignal<Count | undefined>;
  /** The cursor's step, once it has been counted. */
  reachable: ReadonlySignal<number | undefined>;
  /** Whether the count has yet to get to the cursor's step. No other step is shown in its place. */
  isPending: ReadonlySignal<boolean>;
  /** The step that was read last, from this source or an earlier one. */
  lastRead: Signal<S | undefined>;
  /** The step to show. */
  frame: ReadonlySignal<S | undefined>;
  /** With the step that it was opened for, which may be a moment behind `frame`. */
  tree: Signal<{ root: N; shown: S } | undefined>;
  /** The folded subtrees that were opened, by the step that enters each. */
  opened: Signal<number[]>;
  /** By program, the kinds of its marked lines. */
  breakpoints: Signal<Record<string, Kind[]>>;
  playing: Signal<Direction | undefined>;
  /** In steps a second. */
  speed: Signal<number>;
  isScrubbing: Signal<boolean>;
  /** Set when a jump had nowhere to land, for as long as the step stays the same. */
  missed: Signal<{ step: number; direction: Direction } | undefined>;
  /** The last step asked for with the explorer's own controls. */
  asked?: number;
  isReading: boolean;
}

export function createExplorer<S extends Step, N extends Node>(given: Given<S, N>): Explorer<S, N> {
  const { source, cursor, guide } = given;
  const count = computed(() => source.value?.count.value);
  const lastRead = signal<S | undefined>(undefined);
  return {
    ...given,
    count,
    reachable: computed(() => (cursor.step.value < (count.value?.steps ?? 0) ? cursor.step.value : undefined)),
    isPending: computed(() => count.value?.status === "counting" && cursor.step.value >= count.value.steps),
    lastRead,
    frame: computed(() => (lastRead.value && guide.value.covers(lastRead.value) ? lastRead.value : undefined)),
    tree: signal(undefined),
    opened: signal([]),
    breakpoints: signal({}),
    playing: signal(undefined),
    speed: signal(2),
    isScrubbing: signal(false),
    missed: signal(undefined),
    isReading: false,
  };
}
