import "./input.css";
import type { ComponentChildren, JSX } from "preact";
import { explorer } from "../engine/thread";
import { ignoreAbort } from "../engine/work";
import type { Rules } from "../state/address";
import { input, refusal } from "../state/reading";
import { change, edited, game, tab, ui, visit } from "../state/view";
import { Icon } from "../ui/Icon";
import { language } from "../ui/language";
import { Answer } from "./Answer";
import { TextBox } from "./TextBox";
import { words } from "./words";

async function visitRandom(): Promise<void> {
  const asked = game.peek();
  const text = await explorer.run((engine) => engine.random(asked.puzzle, Math.floor(Math.random() * 2 ** 32)));
  if (game.peek() === asked) visit(edited(text));
}

const spelled = (rules: Rules = {}): string => JSON.stringify(Object.values(rules).filter(Boolean));

export function Examples(): JSX.Element {
  const w = words.value;
  const { examples } = ui.value;
  const { text, options } = game.value;
  const current = examples.findIndex(
    (example) => example.input === text && spelled(example.rules) === spelled(options),
  );
  return (
    <div class="row">
      <select
        aria-label={w.examples}
        value={current}
        onChange={(event) => {
          const example = examples[Number(event.currentTarget.value)];
          if (example) visit(edited(example.input, example.rules ?? {}));
        }}
      >
        <option value={-1} disabled>
          {w.choose}
        </option>
        {examples.map((example, index) => (
          <option key={example.name.en} value={index}>
            {example.name[language.value]}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => visitRandom().catch(ignoreAbort)}>
        <Icon name="shuffle" /> {w.random}
      </button>
    </div>
  );
}

/** Disabled while the text is bad: a click would write over what was typed. */
function Editor(): JSX.Element {
  const { Editor } = ui.value;
  return (
    <fieldset class="editor" aria-label={words.value.editor} disabled={Boolean(refusal.value)}>
      {input.value && <Editor setup={input.value.setup} onEdit={(text, rules) => change(edited(text, rules))} />}
    </fieldset>
  );
}

export function InputPanel({ children }: { children: ComponentChildren }): JSX.Element {
  const w = words.value;
  const { name, goal, rules } = ui.value.words.value;
  const problem = ui.value.problem(game.value.options);
  const { examples } = ui.value;
  const tiny = examples[0].input === game.value.text ? examples.find((example) => example.isTiny) : undefined;
  return (
    <section class="input-panel" aria-label={w.input}>
      <div>
        <h2>
          {name} <small>{problem && w.problem(problem)}</small>
        </h2>
        <p class="goal">{goal}</p>
      </div>
      <details>
        <summary>{w.rules}</summary>
        <ul class="rules">
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </details>
      <Answer />
      <Examples />
      {tiny && tab.value === "search" && (
        <button type="button" class="link tiny" onClick={() => visit(edited(tiny.input, tiny.rules ?? {}))}>
          {w.tiny}
        </button>
      )}
      <div>
        <TextBox />
      </div>
      <Editor />
      {children}
    </section>
  );
}
