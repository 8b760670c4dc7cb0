import type { JSX } from "preact";
import { Stepper } from "../../ui/Stepper";
import { range } from "../../ui/svg";
import type { EditorProps } from "../types";
import { Die } from "./Die";
import { labels } from "./words";

export function Editor({ setup: { rolls, pieces }, onEdit }: EditorProps<"yut">): JSX.Element {
  const w = labels.value;
  const resized = (count: number): number[] => range(count).map((turn) => rolls[turn] ?? 1);
  return (
    <>
      <div class="row">
        <Stepper
          label={w.rolls}
          value={rolls.length}
          max={100}
          onChange={(count) => onEdit(resized(count).join(" "))}
        />
        <Stepper
          label={w.pieces}
          value={pieces}
          max={4}
          onChange={(count) => onEdit(rolls.join(" "), { pieces: count })}
        />
      </div>
      {/* Last, because another row of dice would move whatever came after it. */}
      <div class="dice">
        {rolls.map((roll, turn) => (
          <button
            key={turn}
            type="button"
            aria-label={w.die(turn + 1, roll)}
            title={w.die(turn + 1, roll)}
            onClick={() => onEdit(rolls.with(turn, (roll % 5) + 1).join(" "))}
          >
            <svg viewBox="-30 -30 60 60" aria-hidden="true">
              <Die roll={roll} />
            </svg>
          </button>
        ))}
      </div>
    </>
  );
}
