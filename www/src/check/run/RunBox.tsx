import "./run.css";
import type { JSX } from "preact";
import { closeWatch, startWatch } from "../watch/state";
import { box, bringBack, fill, type } from "./input";
import { currentJob, isRunning, run, startRun, stopRun } from "./state";
import { words } from "./words";

/** The explorer has a box of its own, so the keyboard's place moves to the button `id` of the editor's. */
export function leaveWatch(id: "run" | "watch"): void {
  closeWatch();
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) document.querySelector<HTMLElement>(`[data-testid=${id}]`)?.focus();
  });
}

/** The learner's own input, with Run and Watch. */
export function RunBox(): JSX.Element {
  const w = words.value;
  const [job, { text, earlier }] = [currentJob.value, box.value];

  function button(id: "run" | "watch"): JSX.Element {
    const isMine = isRunning.value && run.value?.isWatched === (id === "watch");
    function press(event: MouseEvent): void {
      // The second half of a double click would undo the first.
      if (event.detail > 1) return;
      if (isMine) stopRun();
      else if (job) {
        leaveWatch(id);
        if (id === "run") startRun(job);
        else startWatch(job);
      }
    }
    return (
      <button type="button" data-testid={id} title={w.help[id]} aria-disabled={!job && !isMine} onClick={press}>
        {isMine ? w.stop : w[id]}
      </button>
    );
  }

  return (
    <div class="run-box">
      <div class="heading">
        <label for="run-input">{w.input}</label>
        {earlier !== undefined && (
          <button type="button" class="link" onClick={bringBack}>
            {w.bringBack}
          </button>
        )}
      </div>
      <textarea
        id="run-input"
        data-testid="run-input"
        placeholder={w.anyText}
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {button("run")}
      {button("watch")}
    </div>
  );
}

/** The last word of a failed check. */
export function WatchThis({ input }: { input: string }): JSX.Element {
  function press(): void {
    fill(input);
    const job = currentJob.peek();
    if (job) startWatch(job);
  }
  return (
    <button type="button" class="primary watch-this" aria-disabled={!currentJob.value} onClick={press}>
      {words.value.watchThis}
    </button>
  );
}
