import { useSignal } from "@preact/signals";
import type { Frame, Parting, Puzzle } from "malpan";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { judge } from "../engine/judge";
import { solver } from "../engine/thread";
import { puzzles } from "../puzzles";
import type { MistakeWords } from "../puzzles/catalogue";
import { Stage } from "../puzzles/Stage";
import type { View } from "../state/view";
import { edited, visit } from "../state/view";
import { CopyButton } from "../ui/Copyable";
import { IconButton } from "../ui/Icon";
import { Segmented } from "../ui/Segmented";
import { ignoreAbort } from "../ui/task";
import { words } from "./words";

function RightLine({ frames }: { frames: Frame[] }): JSX.Element {
  const last = frames.length - 1;
  const at = useSignal(last);
  const w = words.value;
  return (
    <div class="right-line">
      <Stage frame={frames[at.value]} />
      <div class="row">
        <IconButton icon="first" label={w.first} disabled={at.value === 0} onClick={() => (at.value = 0)} />
        <IconButton icon="back" label={w.previous} disabled={at.value === 0} onClick={() => at.value--} />
        <input
          type="range"
          aria-label={w.move}
          max={last}
          value={at.value}
          style={{ "--done": `${(100 * at.value) / last}%` }}
          onInput={(event) => (at.value = event.currentTarget.valueAsNumber)}
        />
        <IconButton icon="forward" label={w.next} disabled={at.value === last} onClick={() => at.value++} />
      </div>
    </div>
  );
}

function Parted({ parting, puzzle, instead }: { parting: Parting; puzzle: Puzzle; instead: string }): JSX.Element {
  const w = words.value;
  const { Board, words: own } = puzzles[puzzle];
  return (
    <div class="parted">
      {(
        [
          [parting.truth, `✓ ${w.trueRules}`, own.value.sentence(parting.truth)],
          [parting.mistaken, `✗ ${w.mistakenRules}`, instead],
        ] as const
      ).map(([frame, title, caption]) => (
        <figure key={title}>
          <div class="board">
            <Board frame={frame} />
          </div>
          <figcaption>
            <b>{title}</b> {caption}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

interface Props {
  puzzle: Puzzle;
  input: string;
  expected: string;
  /** The other answer, and whose it is. */
  actual: [label: string, text: string];
  mistake: string | undefined;
  mistakes: MistakeWords;
}

/** A failing input: both answers, the right line and, for a known mistake, where it goes wrong. */
export function CounterExample({ puzzle, input, expected, actual, mistake, mistakes }: Props): JSX.Element {
  const [found, setFound] = useState<{ frames: Frame[]; parting?: Parting; key: string }>();
  const showsLine = useSignal(false);
  const key = `${puzzle} ${input} ${mistake}`;
  useEffect(() => {
    const controller = new AbortController();
    const game = { puzzle, text: input, options: {} };
    solver
      .run(async (engine) => {
        const symptoms = mistake ? await judge.run((full) => full.mistakes(puzzle, input)) : [];
        return {
          frames: await engine.bestLine(game),
          parting: symptoms.find(({ id }) => id === mistake)?.parting,
          key,
        };
      }, controller.signal)
      .then(setFound, ignoreAbort);
    return () => controller.abort();
  }, [key]);

  const w = words.value;
  const shown = found?.key === key ? found : undefined;
  const named = mistake === undefined ? undefined : mistakes.known[mistake];
  const open = (part: Partial<View>): void =>
    visit({ ...edited(input, {}), mistake: undefined, second: false, ...part });
  return (
    <div class="counter-example">
      <dl class="versus">
        <div>
          <dt>{w.input}</dt>
          <dd>
            <pre data-testid="counter-example">{input}</pre>
            <CopyButton text={input} />
          </dd>
        </div>
        <div class="right">
          <dt>{w.expected}</dt>
          <dd>{expected}</dd>
        </div>
        <div class="wrong">
          <dt>{actual[0]}</dt>
          <dd>{actual[1].length > 4 ? <pre>{actual[1]}</pre> : actual[1]}</dd>
        </div>
      </dl>
      <div class="row">
        {shown?.parting ? (
          <Segmented
            label={w.show}
            options={[
              [false, w.parting],
              [true, w.rightLine],
            ]}
            value={showsLine.value}
            onChange={(value) => (showsLine.value = value)}
          />
        ) : (
          <b>{w.rightLine}</b>
        )}
        <div class="row">
          <button type="button" onClick={() => open({ tab: "search", watch: "search" })}>
            {w.inSearch}
          </button>
          <button type="button" onClick={() => open({ tab: "play" })}>
            {w.inPlay}
          </button>
        </div>
      </div>
      {shown?.parting && named && !showsLine.value ? (
        <Parted key={key} parting={shown.parting} puzzle={puzzle} instead={named.instead} />
      ) : (
        shown && <RightLine key={key} frames={shown.frames} />
      )}
    </div>
  );
}
