/** Parts of the page that the first screen does without, and that are fetched when first shown. */

import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { bilingual } from "./language";

const words = bilingual(
  {
    loading: "Loading…",
    failed: "This part of the page could not be loaded. Check the connection, then reload.",
    reload: "Reload",
  },
  {
    loading: "불러오는 중…",
    failed: "이 화면을 불러오지 못했어요. 인터넷 연결을 확인하고 새로고침해 주세요.",
    reload: "새로고침",
  },
);

function Absent({ hasFailed }: { hasFailed: boolean }): JSX.Element {
  const w = words.value;
  return hasFailed ? (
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

export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const part = signal<"unasked" | "loading" | "failed" | FunctionComponent<Props>>("unasked");
  return function Lazy(props) {
    useLayoutEffect(() => {
      if (part.peek() !== "unasked") return;
      part.value = "loading";
      load().then(
        (loaded) => (part.value = loaded),
        () => (part.value = "failed"),
      );
    }, []);
    const Part = part.value;
    return typeof Part === "string" ? <Absent hasFailed={Part === "failed"} /> : <Part {...props} />;
  };
}
