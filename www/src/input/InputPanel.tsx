import "./input.css";
import type { ComponentChildren, JSX } from "preact";
import { edit, input, refusal } from "../state/reading";
import { isCompact, isInputOpen } from "../state/screen";
import { game, tab, ui } from "../state/view";
import { Answer, useAnswer } from "./Answer";
import { Examples, visitExample } from "./Examples";
import { ClosedFault } from "./Fault";
import { Peek } from "./Peek";
import { Rules } from "./Rules";
import { TextBox } from "./TextBox";
import { words } from "./words";

/** Disabled while the text is bad: a click would write over what was typed. */
function Editor(): JSX.Element {
  const { Editor } = ui.value;
  return (
    <fieldset class="editor" aria-label={words.value.editor} disabled={Boolean(refusal.value)}>
      {input.value && <Editor setup={input.value.setup} onEdit={edit} />}
    </fieldset>
  );
}

export function InputPanel({ children }: { children: ComponentChildren }): JSX.Element {
  const w = words.value;
  const { name, goal } = ui.value.words.value;
  const problem = ui.value.problem(game.value.options);
  const { examples } = ui.value;
  const tiny = examples[0].input === game.value.text ? examples.find((example) => example.isTiny) : undefined;
  const answering = useAnswer();
  return (
    <>
      {isCompact.value && <Peek answering={answering} />}
      {isCompact.value && !isInputOpen.value && refusal.value && <ClosedFault refusal={refusal.value} />}
      <section class={isInputOpen.value ? "input-panel open" : "input-panel"} aria-label={w.input}>
        <h2>
          {name} <small>{problem && w.problem(problem)}</small>
        </h2>
        <Rules />
        <Answer answering={answering}>
          <p class="goal">{goal}</p>
          {tiny && tab.value === "search" && (
            <button
              type="button"
              class="link tiny"
              onClick={() => {
                visitExample(tiny);
                isInputOpen.value = false;
              }}
            >
              {w.tiny}
            </button>
          )}
        </Answer>
        <Examples />
        <div>
          <TextBox />
        </div>
        <Editor />
        {children}
      </section>
    </>
  );
}
