import type { JSX } from "preact";
import { type LanguageId, languages } from "../languages";
import { Copyable } from "../ui/Copyable";
import { CodeEditor } from "./CodeEditor";
import { CommandLine } from "./CommandLine";
import { canStore, draft, draftKey, puzzle } from "./draft";
import { chooseLanguage, ModelButton } from "./models";
import { OtherDraft } from "./OtherDraft";
import { OpenButton, wasTooLarge } from "./opening";
import { RunBox } from "./run/RunBox";
import { check, isBusy, stop } from "./session";
import { VisitorBar } from "./VisitorBar";
import { words } from "./words";

/** While a run is being watched it is hidden, not removed, so that the editor keeps its place and its history. */
export function CodePanel({ isHidden }: { isHidden: boolean }): JSX.Element {
  const w = words.value;
  const { language, source } = draft.value;
  const bytes = language === "other" ? undefined : languages[language].downloadBytes;
  const canCheck = language !== "other" && bytes !== undefined && source.trim() !== "";

  function press(event: MouseEvent): void {
    // The second half of a double click would undo the first.
    if (event.detail > 1) return;
    if (isBusy.value) stop();
    else if (canCheck) check(language, source);
  }

  return (
    <section class="code-panel" aria-label={w.code} hidden={isHidden}>
      <div class="row">
        <select
          aria-label={w.language}
          value={language}
          onChange={(event) => chooseLanguage(event.currentTarget.value as LanguageId)}
        >
          {Object.entries({ ...languages, other: { name: w.other } }).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <OpenButton label={w.open} />
        <button
          type="button"
          class="primary"
          data-testid="check"
          aria-disabled={!canCheck && !isBusy.value}
          onClick={press}
        >
          {isBusy.value ? w.stop : w.check}
        </button>
      </div>
      <VisitorBar />
      <CodeEditor key={draftKey.value} />
      {bytes !== undefined && !isHidden && <RunBox />}
      {/* Notes go under the editor, whose lines then stay where they are. */}
      {bytes === undefined ? (
        <div class="note command">
          <p>{language === "other" ? w.useCommand : w.lacking(languages[language].name)}</p>
          <CommandLine puzzle={puzzle.value} language={language} />
          <p>{w.install}</p>
          <Copyable label={w.install} text="cargo install --locked --path ." />
          <p>
            <ModelButton />
          </p>
        </div>
      ) : (
        <p class="hint">
          {w.private} {bytes > 0 && w.size(Number((bytes / 1e6).toPrecision(2)))} <ModelButton />
        </p>
      )}
      <div role="alert">
        {!canStore.value && <p class="note">{w.noStorage}</p>}
        {wasTooLarge.value && <p class="note">{w.tooLarge}</p>}
      </div>
      <OtherDraft />
    </section>
  );
}
