import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isMarked, toggleMark } from "./breakpoints";
import type { Explorer } from "./state";
import { words } from "./words";

function highlighted(text: string): (string | JSX.Element)[] {
  const parts = text.split(/(^(?:if|else|for|print)\b|\b(?:return|continue|break)$)/);
  return parts.map((part, index) => (index % 2 ? <b key={part}>{part}</b> : part));
}

/** If it `follows`, the lit line is kept in view. */
export function Pseudocode({ explorer, follows }: { explorer: Explorer; follows?: boolean }): JSX.Element {
  const w = words.value;
  const kind = useComputed(() => explorer.frame.value?.kind);
  const { code: lines, canJump: canBreak } = explorer.guide.value;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (follows) list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [follows, explorer.frame.peek()?.kind]);
  return (
    <div class="pseudocode">
      <h3>
        {w.code} {canBreak && <small>{w.codeHint}</small>}
      </h3>
      <ol ref={list}>
        {lines.map((line) => {
          const { text, kinds, isAdded } = line;
          const code = <code style={{ marginLeft: `${text.search(/\S/)}ch` }}>{highlighted(text.trim())}</code>;
          const isLit = kind.value !== undefined && kinds?.includes(kind.value);
          return (
            <li key={text} aria-current={isLit ? "step" : undefined} class={isAdded ? "added" : undefined}>
              {kinds && canBreak ? (
                <button
                  type="button"
                  aria-pressed={isMarked(explorer, line)}
                  onClick={(event) => {
                    toggleMark(explorer, line);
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
