import type { JSX } from "preact";
import { Stage } from "../puzzles/Stage";
import { refusal } from "../state/reading";
import { game, ui } from "../state/view";
import { IconButton } from "../ui/Icon";
import { pressed } from "../ui/press";
import { choose, hints, lookAt, type Table } from "./game";
import { words } from "./words";

/** Sentences pass on a timer, so every one of them can be returned to. */
function Stops({ table }: { table: Table }): JSX.Element {
  const w = words.value;
  const last = (table.now.value?.frames.length ?? 1) - 1;
  const at = table.lookingAt.value ?? Math.min(last, table.frame.value?.step ?? 0);
  return (
    <span class="stops">
      <IconButton icon="back" label={w.earlier} disabled={at === 0} onClick={() => lookAt(table, at - 1)} />
      <IconButton icon="forward" label={w.later} disabled={at === last} onClick={() => lookAt(table, at + 1)} />
    </span>
  );
}

function Proposal({ table, choice, value }: { table: Table; choice: number; value: number }): JSX.Element {
  const w = words.value;
  const { choice: name, result } = ui.value.words.value;
  return (
    <span class="proposal">
      {hints.value && <span>{w.atBest(result(value))}</span>}
      <button type="button" class="primary" {...pressed(() => choose(table, choice))}>
        {name(choice, false)}
      </button>
      <button type="button" onClick={() => (table.tried.value = undefined)}>
        {w.cancel}
      </button>
    </span>
  );
}

/** The board of the Play tab: the game as it stands, an earlier moment of it, or a move that was only tried. */
export function GameStage({ table }: { table: Table }): JSX.Element {
  const [now, tried, lookingAt] = [table.now.value, table.tried.value, table.lookingAt.value];
  const refused = tried?.value === undefined ? tried?.preview : undefined;
  const proposed = tried?.value === undefined ? undefined : { choice: tried.choice, value: tried.value };
  const shown = refused ?? (lookingAt === undefined ? table.frame.value : now?.frames[lookingAt]);
  const choices = now && table.isSettled.value && lookingAt === undefined ? now.choices : [];
  const isOffered = (choice: number): boolean => choices.some((offered) => offered.choice === choice);
  return (
    <Stage
      frame={shown?.scene.puzzle === game.value.puzzle ? shown : undefined}
      offer={{
        choices,
        showValues: hints.value,
        proposed: proposed?.choice,
        choose: (choice) => isOffered(choice) && choose(table, choice),
        propose: (choice) => (table.tried.value = choices.find((offered) => offered.choice === choice)),
      }}
      isStale={Boolean(refusal.value)}
      instead={proposed && <Proposal table={table} {...proposed} />}
      beside={!proposed && <Stops table={table} />}
    />
  );
}
