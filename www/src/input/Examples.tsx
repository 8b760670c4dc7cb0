import type { JSX } from "preact";
import { quick } from "../engine/thread";
import type { Example } from "../puzzles/types";
import { departures } from "../state/rules";
import { edited, game, ui, visit } from "../state/view";
import { Icon } from "../ui/Icon";
import { language } from "../ui/language";
import { ignoreAbort } from "../ui/task";
import { words } from "./words";

async function visitRandom(): Promise<void> {
  const asked = game.peek();
  const text = await quick.run((engine) => engine.random(asked.puzzle, Math.floor(Math.random() * 2 ** 32)));
  if (game.peek() === asked) visit(edited(text));
}

export function visitExample({ input, rules = {} }: Example): void {
  visit(edited(input, rules));
}

export function Examples(): JSX.Element {
  const w = words.value;
  const { examples, variants } = ui.value;
  const { text, options } = game.value;
  const current = examples.findIndex(
    ({ input, rules = {} }) =>
      input === text && JSON.stringify(departures(rules, variants?.official)) === JSON.stringify(options),
  );
  return (
    <div class="row">
      <select
        aria-label={w.examples}
        value={current}
        onChange={(event) => {
          const example = examples[Number(event.currentTarget.value)];
          if (example) visitExample(example);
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
