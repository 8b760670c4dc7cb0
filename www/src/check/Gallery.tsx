import { useComputed, useSignal } from "@preact/signals";
import type { Symptom } from "malpan";
import type { JSX } from "preact";
import { judge } from "../engine/judge";
import { useThread } from "../engine/work";
import { ChangedRules } from "../input/ChangedRules";
import { Examples } from "../input/Examples";
import { TextBox } from "../input/TextBox";
import type { MistakeWords } from "../puzzles/catalogue";
import { input, validGame } from "../state/reading";
import { isOfficial } from "../state/rules";
import { isCompact } from "../state/screen";
import { change } from "../state/view";
import { CounterExample } from "./CounterExample";
import { puzzle } from "./draft";
import { words } from "./words";

/** Which mistakes would print what the learner's program did, on the current input. */
function Lookup({ mistakes, onPick }: { mistakes: MistakeWords; onPick: (symptom: Symptom) => void }): JSX.Element {
  const printed = useSignal("");
  const isAsked = useComputed(() => printed.value.trim() !== "");
  const { result, isFresh } = useThread(judge, () => {
    const game = isAsked.value ? validGame.value : undefined;
    return game && (async (engine) => (isOfficial(game.options) ? engine.mistakes(game.puzzle, game.text) : []));
  });
  const w = words.value;
  const typed = printed.value.normalize("NFKC").trim().toUpperCase();
  const symptoms = isFresh.value && typed && input.value ? result.value : undefined;
  const matches = symptoms?.filter((symptom) => symptom.prints.includes(typed)) ?? [];
  const finding = (all: Symptom[]): string => {
    if (all.length === 0) return w.onlyOfficial;
    if (all[0]?.expected === typed) return w.isRight;
    return matches.length > 0 ? w.wouldPrint : w.noneWould;
  };
  // On a phone, the open form would push the chosen mistake out of sight.
  return (
    <details class="lookup" open={!isCompact.value}>
      <summary>{w.lookUp}</summary>
      <div>
        <Examples />
        <div>
          <TextBox />
        </div>
        <label class="row">
          {w.printed}
          <input type="text" value={printed} onInput={(event) => (printed.value = event.currentTarget.value)} />
        </label>
        <ChangedRules />
        <div aria-live="polite" class="mistake-list">
          {symptoms && <p class="good">{finding(symptoms)}</p>}
          {matches.map((symptom) => (
            <button key={symptom.id} type="button" onClick={() => onPick(symptom)}>
              {mistakes.known[symptom.id]?.name}
            </button>
          ))}
        </div>
      </div>
    </details>
  );
}

/** The catalogued mistakes, each with a counter-example: its own, or the input that was looked up. */
export function Gallery({ mistakes, chosen }: { mistakes: MistakeWords; chosen: string }): JSX.Element {
  const lookedUp = useSignal<Symptom | undefined>(undefined);
  const { result, isFresh } = useThread(judge, () => {
    const asked = puzzle.value;
    return (engine) => engine.mistakes(asked);
  });
  const w = words.value;
  const { known, story } = mistakes;
  const own = isFresh.value ? result.value?.find(({ id }) => id === chosen) : undefined;
  const symptom = lookedUp.value?.id === chosen ? lookedUp.value : own;
  const pick = (id: string, found?: Symptom): void => {
    lookedUp.value = found;
    change({ mistake: id });
  };
  return (
    <>
      <section class="gallery" aria-label={w.mistakes}>
        <p class="hint">{story}</p>
        <div class="mistake-list">
          {Object.entries(known).map(([id, { name }]) => (
            <button key={id} type="button" aria-current={id === chosen} onClick={() => pick(id)}>
              {name}
            </button>
          ))}
        </div>
        <Lookup mistakes={mistakes} onPick={(found) => pick(found.id, found)} />
      </section>
      <section class="result" aria-label={w.result}>
        <div class="verdict" aria-live="polite">
          <h2>{known[chosen]?.name}</h2>
          <p>{known[chosen]?.why}</p>
        </div>
        {symptom && (
          <CounterExample
            puzzle={puzzle.value}
            input={symptom.input}
            expected={symptom.expected}
            actual={[w.mistaken, symptom.prints.join(" / ") || w.breaks]}
            mistake={chosen}
            mistakes={mistakes}
          />
        )}
      </section>
    </>
  );
}
