import type { JSX } from "preact";

interface Props<T> {
  label: string;
  options: [value: T, name: string][];
  value: T;
  onChange: (value: T) => void;
}

/** One choice out of a few, all in view. */
export function Segmented<T>({ label, options, value, onChange }: Props<T>): JSX.Element {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map(([option, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={option === value}
          onClick={() => option !== value && onChange(option)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
