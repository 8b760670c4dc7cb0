import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { descriptions, guessLanguage, languages } from "../languages";
import { findFault } from "../languages/common/fault";
import type { CodeMirror, Mark } from "./codemirror";
import { draft, editDraft } from "./draft";
import { messageAtLine } from "./Remarks";
import { endingOf } from "./run/ending";
import { run } from "./run/state";
import { isBusy, session } from "./session";
import { words } from "./words";

export function takeSource(source: string, isPaste: boolean): void {
  const guess = isPaste ? guessLanguage(source) : undefined;
  editDraft({ source, language: guess ?? draft.peek().language });
  // A check is likely to follow. One that is running must not have to share the machine.
  if (guess && guess !== "other" && !isBusy.peek()) languages[guess].warm();
}

/** What the last run or check has to say of single lines, for as long as the text is the one that it ran. */
function linesToMark(): Mark[] {
  const ran = run.value;
  if (ran?.result && ran.job.source === draft.value.source) {
    const { line, gist } = endingOf(ran.job, ran.result, ran.limitMs) ?? {};
    return line && gist ? [{ line, message: gist }] : [];
  }
  const checked = session.value;
  if (checked?.source !== draft.value.source) return [];
  const remarks = checked.remarks.flatMap((remark) =>
    remark.line ? [{ line: remark.line, message: messageAtLine(remark) }] : [],
  );
  const fault = findFault(languages[checked.language].errors, checked.report?.failure?.message ?? "");
  return fault?.gist ? [{ line: fault.line, message: fault.gist }, ...remarks] : remarks;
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
    marks: linesToMark(),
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
