/** Checks a class's programs one after another, so that each has every core. */

import type { RunnableId } from "../../languages";
import { conduct, newSession, type Session, stop } from "../session";
import { readRows } from "./files";
import { BUDGET_MINUTES, isWaiting } from "./outcome";
import type { Roster, Row } from "./state";

async function checked(
  roster: Roster,
  row: Row,
  language: RunnableId,
  source: string,
  stopped: AbortSignal,
): Promise<Row> {
  const overdue = new AbortController();
  let timer: number | undefined;
  let session = newSession(roster.puzzle, language, source);
  function onChange(next: Session): void {
    session = next;
    if (!stopped.aborted) roster.current.value = { name: row.name, session };
    // A slow download is not the program's doing.
    if (session.phase !== "downloading") timer ??= setTimeout(() => overdue.abort(), BUDGET_MINUTES * 60_000);
  }
  await conduct(session, { abort: AbortSignal.any([stopped, overdue.signal]), onChange });
  clearTimeout(timer);
  return { ...row, session, excuse: session.phase === "stopped" ? "slow" : undefined };
}

/** Reads the files if that is still to do, and goes on with those that have no result. */
export async function runClass(roster: Roster): Promise<void> {
  stop();
  const controller = new AbortController();
  const { items, rows, running, current } = roster;
  roster.items = undefined;
  running.value = controller;
  const end = (): void => {
    if (running.peek() !== controller) return;
    running.value = undefined;
    current.value = undefined;
  };
  controller.signal.addEventListener("abort", end);

  if (items) rows.value = await readRows(items);
  for (const row of rows.peek()?.filter(isWaiting) ?? []) {
    if (controller.signal.aborted || !row.program || row.program.language === "other") continue;
    const done = await checked(roster, row, row.program.language, row.program.source, controller.signal);
    // One that was cut short by Stop starts again.
    if (!controller.signal.aborted) rows.value = rows.peek()?.map((one) => (one === row ? done : one));
  }
  end();
}
