import type { JSX } from "preact";
import { useSolver } from "../engine/work";
import { refusal, validText } from "../state/reading";
import { game, select, ui } from "../state/view";
import { Waiting } from "../ui/Waiting";
import { ChangedRules } from "./ChangedRules";
import { words } from "./words";

/** Whoever hides the values of the moves does not want to be told the answer. */
const isSecret = select((view) => view.tab === "play" && !view.hints);

export function Answer(): JSX.Element {
  const { result, isFresh, wait } = useSolver(() => {
    const asked = validText.value;
    return asked && (async (engine, progress) => ({ puzzle: asked.puzzle, ...(await engine.solve(asked, progress)) }));
  });
  const w = words.value;
  const { gloss, fields } = ui.value.words.value;
  const solution =
    !isSecret.value && !refusal.value && !wait.value && result.value?.puzzle === game.value.puzzle
      ? result.value
      : undefined;
  return (
    <div class="answer" aria-live="polite" aria-busy={!isFresh.value && !refusal.value && !wait.value}>
      <p class="figure">
        <span>{w.answer}</span>
        {solution ? (
          <strong data-testid="answer">{solution.answer}</strong>
        ) : (
          <strong>{isSecret.value ? "?" : "–"}</strong>
        )}
        <span>{solution && gloss(solution.answer)}</span>
        <ChangedRules />
      </p>
      {wait.value && <Waiting wait={wait.value} />}
      {solution?.expected !== undefined &&
        (solution.expected === solution.answer ? (
          <p class="good">{w.agrees(solution.expected)}</p>
        ) : (
          <p class="problem">{w.differs(solution.expected)}</p>
        ))}
      {solution && solution.notices.length > 0 && (
        <p class="hint">
          {w.unofficial} {solution.notices.map(({ field }) => fields[field]?.unofficial).join(" ")}
        </p>
      )}
    </div>
  );
}
