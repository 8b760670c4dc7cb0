import { useComputed } from "@preact/signals";
import type { Kind } from "malpan";
import type { JSX } from "preact";
import type { Explorer } from "./state";
import { words } from "./words";

function toggle({ breakpoints }: Explorer, kinds: Kind[]): void {
  const others = breakpoints.value.filter((kind) => !kinds.includes(kind));
  breakpoints.value = others.length < breakpoints.value.length ? others : [...others, ...kinds];
}

function highlighted(text: string): (string | JSX.Element)[] {
  const parts = text.split(/(^(?:if|else|for|print)\b|\b(?:return|continue|break)$)/);
  return parts.map((part, index) => (index % 2 ? <b key={part}>{part}</b> : part));
}

export function Pseudocode({ explorer }: { explorer: Explorer }): JSX.Element {
  const w = words.value;
  const kind = useComputed(() => explorer.frame.value?.kind);
  const { code: lines, canJump: canBreak } = explorer.guide.value;
  return (
    <div class="pseudocode">
      <h3>
        {w.code} {canBreak && <small>{w.codeHint}</small>}
      </h3>
      <ol>
        {lines.map(({ text, kinds, isAdded }) => {
          const code = <code style={{ marginLeft: `${text.search(/\S/)}ch` }}>{highlighted(text.trim())}</code>;
          const isLit = kind.value !== undefined && kinds?.includes(kind.value);
          return (
            <li key={text} aria-current={isLit ? "step" : undefined} class={isAdded ? "added" : undefined}>
              {kinds && canBreak ? (
                <button
                  type="button"
                  aria-pressed={kinds.some((kind) => explorer.breakpoints.value.includes(kind))}
                  onClick={(event) => {
                    toggle(explorer, kinds);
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
