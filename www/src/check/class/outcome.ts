/** What the table and the CSV say of each row, and how the rows are grouped. */

import type { Failure } from "malpan";
import { languages } from "../../languages";
import { findFault } from "../../languages/common/fault";
import type { MistakeWords } from "../../puzzles/catalogue";
import { blame, failsOnInput, logicOf } from "../findings";
import { isWarning, sentenceOf } from "../Remarks";
import { words as checkWords } from "../words";
import type { Row } from "./state";
import { words } from "./words";

/** For all of one program's runs, as on the command line. */
export const BUDGET_MINUTES = 2;

/** In the order of the table. */
const KINDS = ["mistake", "failed", "unjudged", "passed", "waiting"] as const;
type Kind = (typeof KINDS)[number];

interface Outcome {
  kind: Kind;
  /** The engine's code, or `undecided` or `waiting`. */
  code: string;
  verdict: string;
  mistake?: { id: string; name: string; why?: string };
  passed?: number;
  total?: number;
  example?: Failure;
  note?: string;
}

/** A runtime that could not be loaded may yet be, so its row is tried again. */
export const isWaiting = ({ excuse, session }: Row): boolean => !excuse && (!session || session.phase === "broken");

const noteOf = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" · ");

function outcomeOf({ excuse, session }: Row, mistakes: MistakeWords): Outcome {
  const [w, check] = [words.value, checkWords.value];
  const reason = excuse === "slow" ? w.slow(BUDGET_MINUTES) : excuse && w.excuses[excuse];
  const unjudged = { kind: "unjudged", code: "undecided", verdict: w.unjudged } as const;
  if (!session)
    return excuse ? { ...unjudged, note: reason } : { kind: "waiting", code: "waiting", verdict: w.waiting };
  const { report } = session;
  if (!report || session.phase === "broken") return { ...unjudged, note: reason ?? w.broken };

  const logic = logicOf(report);
  const count = logic === "compile-error" ? {} : { passed: (report.logic ?? report).passed, total: report.total };
  const leftover = report.verdict === "local-file" ? check.verdicts["local-file"].title : check.printsMore;
  if (logic === "passed" || logic === "unfinished") {
    if (report.logic)
      return { kind: "failed", code: report.verdict, verdict: leftover, ...count, note: reason ?? w.otherwiseRight };
    return logic === "passed"
      ? { kind: "passed", code: logic, verdict: w.passed, ...count }
      : { ...unjudged, ...count, note: reason };
  }

  const { failure } = report;
  const { mistake, caveat } = blame(failure?.mistake, session.caveat);
  const message = failure?.message ?? "";
  const gist = findFault(languages[session.language].errors, message)?.gist ?? message.trim().split("\n")[0];
  if (caveat) return { ...unjudged, note: noteOf(check.undecided, gist) };
  const known = mistake ? mistakes.known[mistake] : undefined;
  return {
    kind: mistake ? "mistake" : "failed",
    code: logic,
    verdict: check.verdicts[logic].title,
    mistake: mistake ? { id: mistake, name: known?.name ?? mistake, why: known?.why } : undefined,
    ...count,
    example: failsOnInput(report) ? failure : undefined,
    note: noteOf(gist, report.logic && leftover, reason),
  };
}

export interface Line extends Outcome {
  row: Row;
  /** Among the class's rows. */
  index: number;
}

/** The commonest mistake comes first. */
export function grouped(rows: Row[], mistakes: MistakeWords): [Line, ...Line[]][] {
  const groups = new Map<string, [Line, ...Line[]]>();
  for (const [index, row] of rows.entries()) {
    const outcome = outcomeOf(row, mistakes);
    const warnings = row.session?.remarks.filter(isWarning).map(sentenceOf) ?? [];
    const line = { ...outcome, note: noteOf(outcome.note, ...warnings), row, index };
    const key = line.mistake?.id ?? line.verdict;
    if (!groups.get(key)?.push(line)) groups.set(key, [line]);
  }
  return [...groups.values()].sort(
    (a, b) => KINDS.indexOf(a[0].kind) - KINDS.indexOf(b[0].kind) || b.length - a.length,
  );
}

export const languageName = ({ program }: Row): string =>
  program && program.language !== "other" ? languages[program.language].name : "";
