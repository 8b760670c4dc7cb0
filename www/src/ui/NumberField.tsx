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
  // `value` may lag behind the keys, so a draft stands for every value on the way to it.
  const [draft, setDraft] = useState<{ text: string; covers: number[] }>();
  const live = draft?.covers.includes(value) ? draft : undefined;
  const text = live?.text ?? String(value);
  if (live && live.covers.length > 1 && live.covers.at(-1) === value) setDraft({ text, covers: [value] });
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
        const covers = live?.covers ?? [value];
        setDraft({ text: typed, covers: isValid(typed) ? [...covers, Number(typed)] : covers });
        if (isValid(typed)) onChange(Number(typed));
      }}
    />
  );
}
