import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bilingual } from "./language";

const words = bilingual(
  { copy: "Copy", copied: "Copied ✓", byHand: "Select it to copy" },
  { copy: "복사", copied: "복사됨 ✓", byHand: "직접 복사해 주세요" },
);

export function CopyButton({ text }: { text: string }): JSX.Element {
  const [tried, setTried] = useState<{ text: string; result: "copied" | "byHand" }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, result: "copied" });
    } catch {
      setTried({ text, result: "byHand" });
    }
  }

  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {words.value[tried?.text === text ? tried.result : "copy"]}
    </button>
  );
}

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <div class="copyable">
      <input type="text" readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />
      <CopyButton text={text} />
    </div>
  );
}
