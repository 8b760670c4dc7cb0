/** The class that is open, and whether its table is in sight. All else in this folder is loaded once there is one. */

import { computed, effect, type Signal, signal } from "@preact/signals";
import type { Puzzle } from "malpan";
import type { Draft } from "../draft";
import { dismissVisitor, puzzle } from "../draft";
import { isBusy, type Session } from "../session";

/** Why a file gets no verdict. */
type Excuse = "unreadable" | "folder" | "tooLarge" | "binary" | "empty" | "language" | "lacking" | "slow";

export interface Row {
  /** With the folders that it was dropped in. */
  name: string;
  /** If it is text. */
  program?: Draft;
  excuse?: Excuse;
  /** Once its check is over. */
  session?: Session;
}

export interface Roster {
  puzzle: Puzzle;
  /** What was picked or dropped, until it is being read. */
  items?: (File | FileSystemEntry)[];
  /** Once they have been read. */
  rows: Signal<Row[] | undefined>;
  /** While programs are being checked. */
  running: Signal<AbortController | undefined>;
  current: Signal<{ name: string; session: Session } | undefined>;
  /** The row that was last opened, for the way back. */
  opened?: number;
}

const latest = signal<Roster | undefined>(undefined);
const wantsTable = signal(false);

export const roster = computed(() => (latest.value?.puzzle === puzzle.value ? latest.value : undefined));
export const isTableShown = computed(() => wantsTable.value && roster.value !== undefined);

export function showTable(): void {
  wantsTable.value = true;
  dismissVisitor();
}

export function hideTable(): void {
  wantsTable.value = false;
}

export function stopClass(): void {
  latest.peek()?.running.peek()?.abort();
}

export function openClass(items: Roster["items"]): void {
  stopClass();
  latest.value = {
    puzzle: puzzle.peek(),
    items,
    rows: signal(undefined),
    running: signal(undefined),
    current: signal(undefined),
  };
  showTable();
}

// The engine holds one check at a time, and a press of Check comes first.
effect(() => {
  if (isBusy.value) stopClass();
});
