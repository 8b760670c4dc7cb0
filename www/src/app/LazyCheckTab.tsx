/** Fetches the Check tab when it is first opened: most visits never need it. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { puzzles } from "../puzzles";
import { bilingual } from "../ui/language";

const words = bilingual(
  {
    loading: "Loading…",
    failed: "This tab could not be loaded. Check the connection, then reload the page.",
    reload: "Reload",
  },
  {
    loading: "불러오는 중…",
    failed: "채점 화면을 불러오지 못했어요. 인터넷 연결을 확인하고 새로고침해 주세요.",
    reload: "새로고침",
  },
);

/** With the mistake words of every puzzle, so that changing the puzzle needs no second wait. */
async function load(): Promise<JSX.Element> {
  const loading = Object.entries(puzzles).map(async ([name, { mistakes }]) => [name, await mistakes.loadWords()]);
  const [{ CheckTab }, loaded] = await Promise.all([import("../check/CheckTab"), Promise.all(loading)]);
  return <CheckTab mistakeWords={Object.fromEntries(loaded)} />;
}

const content = signal<"unasked" | "loading" | "failed" | JSX.Element>("unasked");

export function LazyCheckTab(): JSX.Element {
  useEffect(() => {
    if (content.peek() !== "unasked") return;
    content.value = "loading";
    load().then(
      (tab) => (content.value = tab),
      () => (content.value = "failed"),
    );
  }, []);
  if (typeof content.value !== "string") return content.value;

  const w = words.value;
  return content.value === "failed" ? (
    <div key="failed" class="absent-tab" role="alert">
      <p class="note">{w.failed}</p>
      {/* Importing again would not do: browsers remember a module that failed, and the site may have been replaced. */}
      <button type="button" onClick={() => location.reload()}>
        {w.reload}
      </button>
    </div>
  ) : (
    <div class="absent-tab" role="status">
      {w.loading}
      <progress aria-label={w.loading} />
    </div>
  );
}
