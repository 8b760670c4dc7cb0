import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  testId?: string;
  onChange: (value: number) => void;
}

/** Reports each whole number in range as it is typed, and leaves a half-typed one alone. */
export function NumberField({ label, value, min, max, testId, onChange }: Props): JSX.Element {
  // A draft lasts until the value changes to something that was not typed.
  const [draft, setDraft] = useState<{ text: string; over: number }>();
  const text = draft && (draft.over === value || Number(draft.text) === value) ? draft.text : String(value);
  const isValid = (typed: string): boolean => /^-?\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max;
  return (
    <input
      type="number"
      aria-label={label}
      aria-invalid={text !== String(value) && !isValid(text)}
      data-testid={testId}
      min={min}
      max={max}
      value={text}
      onBlur={() => setDraft(undefined)}
      onInput={({ currentTarget: { value: typed } }) => {
        setDraft({ text: typed, over: isValid(typed) ? Number(typed) : value });
        if (isValid(typed)) onChange(Number(typed));
      }}
    />
  );
}
