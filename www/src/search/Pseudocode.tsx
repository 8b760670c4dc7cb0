import { computed } from "@preact/signals";
import type { Kind } from "malpan";
import type { JSX } from "preact";
import { ui } from "../state/view";
import { breakpoints, frame, techniques, watch } from "./state";
import { words } from "./words";

export const visibleCode = computed(() => {
  const chosen = watch.value === "search" ? techniques.value : [];
  return ui.value.words.value.code.filter((line) => !line.technique || chosen.includes(line.technique));
});

const kind = computed(() => frame.value?.kind);

function toggle(kinds: Kind[]): void {
  const others = breakpoints.value.filter((kind) => !kinds.includes(kind));
  breakpoints.value = others.length < breakpoints.value.length ? others : [...others, ...kinds];
}

function highlighted(text: string): (string | JSX.Element)[] {
  const parts = text.split(/(^(?:if|else|for|print)\b|\b(?:return|continue|break)$)/);
  return parts.map((part, index) => (index % 2 ? <b key={part}>{part}</b> : part));
}

export function Pseudocode(): JSX.Element {
  const w = words.value;
  const canBreak = watch.value === "search";
  return (
    <div class="pseudocode">
      <h3>
        {w.code} {canBreak && <small>{w.codeHint}</small>}
      </h3>
      <ol>
        {visibleCode.value.map(({ text, kinds, technique }) => {
          const code = <code style={{ marginLeft: `${text.search(/\S/)}ch` }}>{highlighted(text.trim())}</code>;
          const isLit = kind.value !== undefined && kinds?.includes(kind.value);
          return (
            <li key={text} aria-current={isLit ? "step" : undefined} class={technique && "added"}>
              {kinds && canBreak ? (
                <button
                  type="button"
                  aria-pressed={kinds.some((kind) => breakpoints.value.includes(kind))}
                  onClick={(event) => {
                    toggle(kinds);
                    // After a click with the mouse, Space should play rather than click again.
                    if (event.detail > 0) event.currentTarget.blur();
                  }}
                >
                  {code}
                </button>
              ) : (
                <div>{code}</div>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
