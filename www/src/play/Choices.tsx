import type { Analysis } from "malpan";
import type { JSX } from "preact";
import { ui } from "../state/view";
import { pressedSteadily } from "../ui/press";
import { words } from "./words";

interface Props {
  analysis: Analysis;
  showValues: boolean;
  choose: (choice: number) => void;
}

/** Every move with its value, or with why it is illegal. */
export function Choices({ analysis, showValues, choose }: Props): JSX.Element {
  const { choice: name, result, sentence, prompt } = ui.value.words.value;
  const w = words.value;
  // With many choices the sentences would bury the values.
  const isBrief = analysis.choices.length > 6;
  const isDecisive = analysis.choices.some(({ value }) => value !== undefined && value < analysis.value);
  return (
    <>
      <p>{prompt}</p>
      <ul class={isBrief ? "choices brief" : "choices"}>
        {analysis.choices.map(({ choice, value, preview }) => {
          const isBest = showValues && isDecisive && value === analysis.value;
          return (
            <li key={choice}>
              <button
                type="button"
                class={isBest ? "best" : ""}
                aria-disabled={value === undefined}
                {...pressedSteadily(() => choose(choice))}
              >
                <b>{name(choice, false)}</b>
                {(!isBrief || value === undefined) && <span class="what">{sentence(preview)}</span>}
                {showValues && value !== undefined && (
                  <span class="value">
                    {isBest && (
                      <span role="img" aria-label={w.isBest}>
                        ★{" "}
                      </span>
                    )}
                    {result(value)}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ul>
      {showValues && <p class="hint">{w.valuesMean}</p>}
    </>
  );
}
