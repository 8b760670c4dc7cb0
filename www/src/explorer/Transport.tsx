import "./explorer.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon, IconButton } from "../ui/Icon";
import { NumberField } from "../ui/NumberField";
import { Jumps } from "./Jumps";
import { goTo, LAST_STEP, stepBy, togglePlay } from "./moves";
import type { Explorer } from "./state";
import { Timeline } from "./Timeline";
import { words } from "./words";

const SPEEDS = [1, 2, 5, 20, 200, 10_000, 500_000];

export function Transport({ explorer }: { explorer: Explorer }): JSX.Element {
  const { count, playing, speed } = explorer;
  const { step } = explorer.cursor;
  const showsJumps = useSignal(false);
  const w = words.value;
  const known = count.value;
  const isCounting = known?.status === "counting";
  const last = (known?.steps ?? 1) - 1;
  const at = known ? Math.min(step.value, last) : 0;
  const [isFirst, isLast] = [at === 0, at === last && !isCounting];
  const seeksLast = step.value === LAST_STEP;
  const { canJump } = explorer.guide.value;
  const speedName = (steps: number): string => [w.slow, w.normal, w.fast][SPEEDS.indexOf(steps)] ?? w.perSecond(steps);
  return (
    <section class="transport" aria-label={w.controls}>
      <div class="buttons">
        <IconButton icon="first" label={w.first} disabled={isFirst} onClick={() => goTo(explorer, 0)} />
        <IconButton icon="back" label={w.back} disabled={isFirst || seeksLast} onClick={() => stepBy(explorer, -1)} />
        <button type="button" class="primary" onClick={() => togglePlay(explorer, playing.value ?? "forward")}>
          <Icon name={playing.value ? "pause" : "play"} /> {playing.value ? w.pause : w.play}
        </button>
        <IconButton
          icon="forward"
          label={w.forward}
          disabled={isLast || seeksLast}
          onClick={() => stepBy(explorer, 1)}
        />
        <IconButton icon="last" label={w.last} disabled={isLast} onClick={() => goTo(explorer, LAST_STEP)} />
      </div>
      <Timeline explorer={explorer} at={at} last={last} />
      <div class="position">
        <span aria-hidden="true">{w.step}</span>
        <NumberField
          label={w.step}
          testId="step"
          value={seeksLast ? last : step.value}
          min={0}
          max={LAST_STEP}
          onChange={(target) => goTo(explorer, target)}
        />
        <span data-testid="steps" title={isCounting ? w.stillCounting : undefined}>
          {w.of(last)}
          {isCounting && (
            <b role="img" aria-label={w.stillCounting}>
              +
            </b>
          )}
        </span>
      </div>
      <select
        aria-label={w.speed}
        value={speed}
        onChange={(event) => (speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((steps) => (
          <option key={steps} value={steps}>
            {speedName(steps)}
          </option>
        ))}
      </select>
      {canJump && (
        <button
          type="button"
          class="more"
          aria-expanded={showsJumps.value}
          onClick={() => (showsJumps.value = !showsJumps.value)}
        >
          {w.jump}
        </button>
      )}
      {canJump && showsJumps.value && <Jumps explorer={explorer} />}
    </section>
  );
}
