import type { JSX } from "preact";
import { bilingual } from "./language";

const words = bilingual({ fewer: "fewer", more: "more" }, { fewer: "줄이기", more: "늘리기" });

interface Props {
  label: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}

/** A count from 1 to `max`, changed one at a time. */
export function Stepper({ label, value, max, onChange }: Props): JSX.Element {
  const button = (sign: string, name: string, next: number): JSX.Element => {
    const isOut = next < 1 || next > max;
    return (
      <button
        type="button"
        aria-label={`${label}: ${name}`}
        aria-disabled={isOut}
        onClick={() => isOut || onChange(next)}
      >
        {sign}
      </button>
    );
  };
  return (
    <div class="stepper">
      <span>{label}</span>
      {button("−", words.value.fewer, value - 1)}
      <b>{value}</b>
      {button("+", words.value.more, value + 1)}
    </div>
  );
}
