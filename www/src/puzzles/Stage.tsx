import type { Frame } from "malpan";
import type { ComponentChildren, JSX } from "preact";
import { puzzles } from "./index";
import type { Offer } from "./types";

interface Props {
  frame: Frame | undefined;
  offer?: Offer;
  /** Whether the frame belongs to an earlier input. */
  isStale?: boolean;
  /** Whether steps come too fast to be read aloud. */
  isHurried?: boolean;
  /** Goes after the sentence. */
  children?: ComponentChildren;
  /** Takes the place of the sentence. */
  instead?: ComponentChildren;
  /** Shares the sentence's box, but is not read aloud with it. */
  beside?: ComponentChildren;
}

/** A frame's board, with its sentence underneath. */
export function Stage({ frame, offer, isStale, isHurried, children, instead, beside }: Props): JSX.Element {
  const ui = frame && puzzles[frame.scene.puzzle];
  return (
    <>
      <div class="board" data-stale={isStale}>
        {ui && <ui.Board frame={frame} offer={offer} />}
      </div>
      <p class="sentence" data-kind={frame?.kind}>
        <span aria-live={isHurried ? "off" : "polite"} aria-atomic="true">
          {instead ?? ui?.words.value.sentence(frame as Frame)} {children}
        </span>
        {beside}
      </p>
    </>
  );
}
