import type { JSX } from "preact";
import type { Refusal } from "../engine/api";
import { casesOf } from "../state/reading";
import { edited, visit } from "../state/view";

const LONGEST_LABEL = 60;

/** A case is known by its text, on one line. A number would mislead: the list's bad cases are not offered. */
export function caseLabel(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > LONGEST_LABEL ? `${line.slice(0, LONGEST_LABEL)}…` : line;
}

/** Offers each case of a text that was refused for holding several. */
export function Cases({ refusal }: { refusal: Refusal }): JSX.Element | null {
  const cases = casesOf(refusal);
  if (cases.length === 0) return null;
  return (
    <span class="cases">
      {cases.map((text, index) => (
        <button key={index} type="button" onClick={() => visit(edited(text))}>
          {caseLabel(text)}
        </button>
      ))}
    </span>
  );
}
