import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { descriptions, guessLanguage, languages } from "../languages";
import { findFault } from "../languages/common/fault";
import type { CodeMirror, Settings } from "./codemirror";
import { draft, editDraft } from "./draft";
import { session } from "./session";
import { words } from "./words";

export function takeSource(source: string, isPaste: boolean): void {
  editDraft({ source, language: (isPaste && guessLanguage(source)) || draft.peek().language });
}

/** Where the last check failed, for as long as the text is the one that it checked. */
function faultToMark(): Settings["fault"] {
  const checked = session.value;
  const failure = checked?.report?.failure;
  if (!failure || checked.source !== draft.value.source) return undefined;
  const fault = findFault(languages[checked.language].errors, failure.message);
  return fault?.gist ? { line: fault.line, message: fault.gist } : undefined;
}

/** A plain text box until CodeMirror has loaded, or for good if it cannot. */
export function CodeEditor(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeMirror>();
  const w = words.value;
  const { source, language } = draft.value;
  const settings = {
    source,
    language: descriptions[language],
    label: w.code,
    placeholder: w.placeholder,
    fault: faultToMark(),
  };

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
          value={source}
          onInput={(event) => takeSource(event.currentTarget.value, true)}
        />
      )}
    </div>
  );
}
