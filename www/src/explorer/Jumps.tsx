import type { Goal, Kind } from "malpan";
import type { JSX } from "preact";
import { Icon, IconButton } from "../ui/Icon";
import { stops } from "./breakpoints";
import { groups } from "./kinds";
import { jump, togglePlay } from "./moves";
import type { Explorer } from "./state";
import { words } from "./words";

/** The debugger's controls. Only jumps that this search can make are offered. */
export function Jumps({ explorer }: { explorer: Explorer }): JSX.Element {
  const w = words.value;
  const { count, playing, missed, cursor } = explorer;
  const { code, hasCalls } = explorer.guide.value;
  const possible = code.flatMap((line) => line.kinds ?? []);
  const toAny = (kinds: Kind[]): Goal | undefined =>
    kinds.some((kind) => possible.includes(kind)) ? { kinds } : undefined;
  const goals: [keyof typeof w.goals, Goal | undefined][] = [
    ["over", hasCalls ? "over" : undefined],
    ["out", hasCalls ? "out" : undefined],
    ["best", toAny(["best"])],
    ["end", hasCalls ? toAny(["end", "best"]) : undefined],
    ["refusal", toAny(groups.refused)],
    ["cut", toAny(groups.cut)],
    ["breakpoint", toAny(stops(explorer))],
  ];
  return (
    <div class="jumps">
      <button type="button" aria-pressed={playing.value === "back"} onClick={() => togglePlay(explorer, "back")}>
        <Icon name="rewind" /> {w.rewind}
      </button>
      {goals.map(([id, goal]) => {
        const { name, help } = w.goals[id];
        return (
          goal && (
            <div key={id} class="pair">
              <IconButton icon="back" label={w.previous(name)} onClick={() => jump(explorer, "back", goal)} />
              <span title={help}>{name}</span>
              <IconButton icon="forward" label={w.next(name)} onClick={() => jump(explorer, "forward", goal)} />
            </div>
          )
        );
      })}
      <span class="hint" role="status">
        {missed.value?.step === cursor.step.value &&
          (missed.value.direction === "forward" && count.value?.status !== "complete"
            ? w.missedSoFar
            : w.missed[missed.value.direction])}
      </span>
    </div>
  );
}
