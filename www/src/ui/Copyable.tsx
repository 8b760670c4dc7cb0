import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { bilingual } from "./language";

const words = bilingual(
  { copy: "Copy", copied: "Copied ✓", byHand: "Press Ctrl+C" },
  { copy: "복사", copied: "복사됨 ✓", byHand: "Ctrl+C를 누르세요" },
);

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ text: string; result: "copied" | "byHand" }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, result: "copied" });
    } catch {
      field.current?.select();
      setTried({ text, result: "byHand" });
    }
  }

  return (
    <div class="copyable">
      <input ref={field} type="text" readOnly aria-label={label} value={text} onFocus={() => field.current?.select()} />
      <button type="button" aria-live="polite" onClick={copy}>
        {words.value[tried?.text === text ? tried.result : "copy"]}
      </button>
    </div>
  );
}
