import type { JSX } from "preact";
import { Icon, IconButton } from "../ui/Icon";
import { stops } from "./breakpoints";
import { jump, togglePlay } from "./moves";
import type { Explorer } from "./state";
import { words } from "./words";

/** The debugger's controls. */
export function Jumps({ explorer }: { explorer: Explorer }): JSX.Element {
  const w = words.value;
  const { count, playing, missed, cursor } = explorer;
  const kinds = stops(explorer);
  const jumps = [...explorer.guide.value.jumps, ...(kinds.length > 0 ? [{ ...w.breakpoint, goal: { kinds } }] : [])];
  return (
    <div class="jumps">
      <button type="button" aria-pressed={playing.value === "back"} onClick={() => togglePlay(explorer, "back")}>
        <Icon name="rewind" /> {w.rewind}
      </button>
      {jumps.map(({ name, help, goal }) => (
        <div key={name} class="pair">
          <IconButton icon="back" label={w.previous(name)} onClick={() => jump(explorer, "back", goal)} />
          <span title={help}>{name}</span>
          <IconButton icon="forward" label={w.next(name)} onClick={() => jump(explorer, "forward", goal)} />
        </div>
      ))}
      <span class="hint" role="status">
        {missed.value?.step === cursor.step.value &&
          (missed.value.direction === "forward" && count.value?.status !== "complete"
            ? w.missedSoFar
            : w.missed[missed.value.direction])}
      </span>
    </div>
  );
}
