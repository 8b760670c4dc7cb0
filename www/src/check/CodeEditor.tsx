import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeMirror, Settings } from "./codemirror";
import { draft, editDraft } from "./draft";
import { faultyLine, guessLanguage } from "./languages";
import { session } from "./session";
import { words } from "./words";

export function takeSource(source: string, isPaste: boolean): void {
  editDraft({ source, language: (isPaste && guessLanguage(source)) || draft.peek().language });
}

function fault(): Settings["fault"] {
  const message = session.value?.source === draft.value.source ? session.value.report?.failure?.message : undefined;
  const line = faultyLine(message ?? "");
  const gist = (/warning: non-void.*/.exec(message ?? "") ??
    /(?:error|Uncaught): .*|\w*Error\b.*/.exec(message ?? ""))?.[0];
  return line && gist ? { line, message: gist } : undefined;
}

/** A plain text box until CodeMirror has loaded, or for good if it cannot. */
export function CodeEditor(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeMirror>();
  const w = words.value;
  const settings = { ...draft.value, label: w.code, placeholder: w.placeholder, fault: fault() };

  useEffect(() => {
    const loading = import("./codemirror").then(
      ({ create }) => (parent.current ? create(parent.current, takeSource) : undefined),
      () => undefined,
    );
    loading.then(setEditor);
    return () => void loading.then((loaded) => loaded?.destroy());
  }, []);
  useLayoutEffect(() => editor?.update(settings));

  return (
    <div class="code-editor">
      <div ref={parent} hidden={!editor} />
      {!editor && (
        <textarea
          aria-label={w.code}
          placeholder={w.placeholder}
          spellcheck={false}
          value={settings.source}
          onInput={(event) => takeSource(event.currentTarget.value, true)}
        />
      )}
    </div>
  );
}
