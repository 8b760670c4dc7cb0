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
  let hasStray = false;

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

  /** An array takes `a[-1]` and `a[1.5]` as properties, and only its cells are shown. The first such is owned up to. */
  function noteIfStray(key: number | string): void {
    if (hasStray || /^(\d+|length)$/.test(`${key}`)) return;
    hasStray = true;
    events.gap("variable", `…[${typeof key === "string" ? JSON.stringify(key) : key}]`);
  }

  /** After `it[key]` was assigned or deleted. */
  function wrote<T>(result: T, it: unknown[], key: unknown): T {
    const entry = known.get(it);
    if (!entry) return result;
    const { shape, family } = entry.kind;
    if (shape === Shape.list && typeof key === "number" && key >>> 0 === key) {
      values.rereadCell(it, entry, key);
      return result;
    }
    // To turn any other key into text might run the program's code.
    const isPlain = typeof key === "string" || typeof key === "number";
    if (isPlain && family === "array") noteIfStray(key);
    if (isPlain && family === "object") values.rereadKey(it, entry, String(key));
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
