import type { JSX } from "preact";
import { refusal } from "../state/reading";
import { useFocusFallback } from "../ui/focus";
import { pressed } from "../ui/press";
import { Waiting } from "../ui/Waiting";
import { Choices } from "./Choices";
import { choose, hints, lookAt, type Table } from "./game";
import { Review } from "./Review";
import { words } from "./words";

function contents(table: Table): [heading: string, body?: JSX.Element] {
  const w = words.value;
  const [last, wait] = [table.last.value, table.analysis.wait.value];
  if (refusal.value) return [w.side];
  if (wait) return [w.side, <Waiting key="wait" wait={wait} />];
  if (!last) return [w.loading];
  if (last.choices.length === 0)
    return table.isSettled.value ? [w.over, <Review key="review" analysis={last} />] : ["…"];
  if (table.lookingAt.value !== undefined) {
    const resume = (
      <button type="button" class="primary" {...pressed(() => lookAt(table, last.frames.length - 1))}>
        {w.resume}
      </button>
    );
    return [w.lookingBack, resume];
  }
  const offered = <Choices analysis={last} showValues={hints.value} choose={(choice) => choose(table, choice)} />;
  return [w.yourMove, offered];
}

/** What the player can do now, or how the game ended. */
export function Turn({ table }: { table: Table }): JSX.Element {
  const title = useFocusFallback<HTMLHeadingElement>();
  const [heading, body] = contents(table);
  return (
    <>
      <h3 ref={title} tabIndex={-1}>
        {heading}
      </h3>
      {body}
    </>
  );
}
