import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { StonesScene } from "malpan";
import type { JSX } from "preact";
import { quick } from "../../engine/thread";
import { useWork } from "../../engine/work";
import type { AsideProps } from "../types";
import { labels } from "./words";

/** Explains any pile under the current rules. Each option leads on to the pile it leaves. */
export function Inspector({ game: current, input }: AsideProps): JSX.Element {
  const typed = useSignal<string | undefined>(undefined);
  const scene = useSignal<StonesScene | "refused" | undefined>(undefined);
  const setup = useComputed(() => JSON.stringify(input.value?.setup));
  // A typed pile goes when its game does. What was typed before the first game arrived is kept.
  useSignalEffect(() => {
    if (setup.value) return () => (typed.value = undefined);
  });
  useWork(async (abort) => {
    if (current.value?.puzzle !== "stones") return;
    const game = { ...current.value, text: typed.value ?? current.value.text };
    scene.value = await quick.run(async (engine) => {
      if ("refusal" in (await engine.read(game))) return "refused";
      const start = (await engine.analyse(game, [])).frames[0]?.scene;
      return start?.puzzle === "stones" ? start : undefined;
    }, abort);
  });

  const w = labels.value;
  const shown = scene.value;
  return (
    <div class="inspector">
      <h3>{w.inspect}</h3>
      <label>
        <span class="hint">{w.anyPile}</span>
        <input
          type="text"
          aria-invalid={shown === "refused"}
          value={typed.value ?? input.value?.text}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <div aria-live="polite">
        {shown === "refused" && <p class="problem">{w.badPile}</p>}
        {typeof shown === "object" && (
          <>
            <p>
              <b>{w.why(shown)}</b> {shown.cycle && String(shown.cycle.twin) !== shown.pile && w.twin(shown.cycle.twin)}
            </p>
            <ul>
              {shown.options.map(({ take, leaves, wins }) => (
                <li key={take}>
                  <button
                    type="button"
                    class={wins ? "" : "good"}
                    disabled={leaves === "0"}
                    onClick={() => (typed.value = leaves)}
                  >
                    {w.option(take, leaves, wins)}
                  </button>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </div>
  );
}
