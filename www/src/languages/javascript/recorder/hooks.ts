import type { Events, Format } from "./events";
import type { Values } from "./values";

/** What a rewritten program calls. A `head` is the first word of an event. */
export function makeHooks(format: Format, events: Events, values: Values) {
  const { Op, Shape, ABSENT, THROWN } = format;
  const { step, unset, writerOf, giveUp, words, gathered } = events;
  const { known, wordOf, variableWord, reread } = values;
  /** The results of a call that returned none, and of one that an exception ended. */
  const [NOTHING, RAISED] = [Symbol(), Symbol()];
  const set = writerOf(variableWord);
  const writeResult = writerOf((result) => (result === NOTHING ? ABSENT : result === RAISED ? THROWN : wordOf(result)));
  let depth = 0;

  /** A step that runs only once is sent at once, in case the program hangs in it. */
  function topStep(head: number): void {
    step(head);
    events.handOver();
  }

  function enter(head: number): number {
    step(head);
    return depth++;
  }

  /** Any deeper call that is still open found the stack too full to say that it had ended. */
  function leave(outerDepth: number, result: unknown): void {
    for (; depth > outerDepth; depth--) writeResult(Op.leave, depth > outerDepth + 1 ? RAISED : result);
  }

  /** After `it[key]` was assigned or deleted. */
  function wrote<T>(result: T, it: unknown[], key: unknown): T {
    const entry = known.get(it);
    if (!entry) return result;
    const { shape, family } = entry.kind;
    if (shape === Shape.list && typeof key === "number" && key >= 0) values.rereadCell(it, entry, key);
    else if (family === "object" && (typeof key === "string" || typeof key === "number"))
      values.rereadKey(it, entry, String(key));
    else reread(it);
    return result;
  }

  return {
    ...{ NOTHING, RAISED, step, topStep, enter, leave, set, unset, wrote, reread, giveUp, words, gathered },
    /** Lets reports follow an expression without taking its place. */
    first: <T>(value: T): T => value,
    /** Sees what is about to be given to `eval`. */
    inspect<T>(code: T, line: number): T {
      if (typeof code === "string" && /[a-z_$]/i.test(code)) giveUp(line);
      return code;
    },
  };
}

export type Hooks = ReturnType<typeof makeHooks>;
