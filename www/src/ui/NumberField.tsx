import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Callout } from "./Callout";
import { faultWords, readWhole } from "./number";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  testId?: string;
  onChange: (value: number) => void;
}

interface Draft {
  text: string;
  /** The value before the first key. */
  old: number;
  /** `value` may lag behind the keys, so a draft stands for every value on the way to it. */
  covers: number[];
}

const NUDGES: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
const LONGEST_QUOTE = 24;

/**
 * Reports each whole number in range as it is typed. Any other text brings the old value back: the 3 of `3.5` was never
 * meant. It is a text field, because a number field drops the `o` of `5o0` unseen.
 */
export function NumberField({ label, value, min, max, testId, onChange }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<Draft>();
  const [complaint, setComplaint] = useState<string>();
  const live = draft?.covers.includes(value) ? draft : undefined;
  if (live && live.covers.length > 1 && live.covers.at(-1) === value) setDraft({ ...live, covers: [value] });
  const latest = live?.covers.at(-1) ?? value;

  function take(text: string): void {
    const { old, covers } = live ?? { old: value, covers: [value] };
    const read = readWhole(text, min, max);
    const next = typeof read === "number" ? read : old;
    const w = faultWords.value;
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    setDraft({ text, old, covers: [...covers, next] });
    setComplaint(
      typeof read === "number" || read === "unfinished" ? undefined : `${w[read](quote, min, max)} ${w.kept(old)}`,
    );
    if (next !== latest) onChange(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const nudge = NUDGES[event.key];
    if (event.key === "Enter") setDraft(undefined);
    if (!nudge) return;
    event.preventDefault();
    take(String(Math.max(min, Math.min(latest + nudge, max))));
  }

  return (
    <>
      <input
        ref={field}
        type="text"
        role="spinbutton"
        // A phone's number pad may have no minus.
        inputMode={min < 0 ? "text" : "numeric"}
        autocomplete="off"
        aria-label={label}
        aria-invalid={Boolean(live && complaint)}
        aria-valuenow={value}
        aria-valuemin={min}
        aria-valuemax={max}
        data-testid={testId}
        value={live?.text ?? String(value)}
        onBlur={() => setDraft(undefined)}
        onKeyDown={onKeyDown}
        onInput={(event) => take(event.currentTarget.value)}
      />
      {complaint && (
        <Callout at={field} onPassed={() => setComplaint(undefined)}>
          {complaint}
        </Callout>
      )}
    </>
  );
}
