import type { JSX } from "preact";
import { isOfficial } from "../state/rules";
import { edited, game, ui, visit } from "../state/view";
import { words } from "./words";

/** Rules outlast the input that they came with. Wherever they decide an answer, this says so and undoes them. */
export function ChangedRules(): JSX.Element | null {
  const { text, options } = game.value;
  if (isOfficial(options)) return null;
  const changes = ui.value.variants?.describe.value(options);
  return (
    <button type="button" class="changed-rules" title={changes} onClick={() => visit(edited(text, {}))}>
      <b>{changes}</b> <span>{words.value.restore}</span>
    </button>
  );
}
