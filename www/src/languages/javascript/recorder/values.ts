import type { Events, Format } from "./events";
import type { Kind, Reading } from "./reading";

/** An object that the recording has a copy of. */
export interface Known {
  kind: Kind;
  /** It gets one when it is first written to the recording. */
  word: number;
  /** How many of its parts the copy has. */
  shown: number;
  isCut: boolean;
  longReads: number;
}

/** Turns the program's values into words, and keeps the recording's copy of each object equal to the object. */
export function makeValues(format: Format, events: Events, reading: Reading, sharesBuffers: boolean) {
  const { Op, Shape, ABSENT, UNSET, UNKNOWN, MORE, FIRST_KEY, LEAST_INTEGER } = format;
  /** The most that is read of one object, and of one value with all that it holds. */
  const [MOST_PARTS, MOST_IN_ALL] = [2048, 1 << 16];
  /** A long object that has to be read again and again is cut to what a screen shows. */
  const [FEW_PARTS, MOST_LONG_READS] = [64, 16];
  const [MOST_CHARACTERS, MOST_LITERALS] = [200, 1 << 14];
  /** What lies deeper is first recorded as empty, and filled afterwards. */
  const DEEPEST = 6;

  const put = events.writerOf(wordOf);
  const known = new WeakMap<object, Known>();
  const remember = Map.prototype.set;
  const unfilled: object[] = [];
  let literals = new Map<string, number>();
  // The first is the `Reel`'s.
  let nextWord = ABSENT + FIRST_KEY + 1;
  let room = MOST_IN_ALL;

  function literal(text: string): number {
    const word = literals.get(text);
    if (word) return word;
    if (literals.size > MOST_LITERALS) literals = new Map();
    events.literal(nextWord, text);
    remember.call(literals, text, nextWord);
    return nextWord++;
  }
  const [FALSE, TRUE] = [literal("false"), literal("true")];

  function partWord(value: unknown, depth: number): number {
    if (typeof value === "number" && (value | 0) === value && value >= LEAST_INTEGER && (value || 1 / value > 0)) {
      return value;
    }
    if (typeof value === "boolean") return value ? TRUE : FALSE;
    if (typeof value === "string" && value.length > MOST_CHARACTERS) {
      return literal(`${reading.textOf(value.slice(0, MOST_CHARACTERS))}…`);
    }
    if (typeof value !== "object" || value === null) return literal(reading.textOf(value));
    const found = known.get(value);
    // Without a word, it is still being read, and so it holds itself.
    if (found) return found.word || define(found, []);

    const kind = reading.kindOf(value);
    if (!kind) return literal(reading.textOf(value));
    if (kind.family === "typed" && sharesBuffers) {
      events.gap("variable");
      return UNKNOWN;
    }
    const entry: Known = { kind, word: 0, shown: 0, isCut: false, longReads: 0 };
    known.set(value, entry);
    if (depth < DEEPEST) return write(value, entry, depth);
    unfilled[unfilled.length] = value;
    return define(entry, []);
  }

  function keyWord({ family, shape }: Kind, key: unknown): number {
    if (shape === Shape.record) return literal(key as string);
    const number = family === "object" && /^(0|-?[1-9]\d{0,8})$/.test(key as string) ? Number(key) : key;
    const isInteger = typeof number === "number" && (number | 0) === number && number >= LEAST_INTEGER;
    return isInteger ? number | 0 : literal(reading.keyTextOf(key));
  }

  function define(entry: Known, contents: number[]): number {
    const { shape, label } = entry.kind;
    const fields = [shape, label ? literal(label) : ABSENT, contents.length];
    events.event(Op.new, nextWord, fields, contents);
    entry.word = nextWord++;
    return entry.word;
  }

  function write(it: object, entry: Known, depth: number): number {
    const contents = contentsOf(it, entry, depth + 1);
    if (!entry.word) return define(entry, contents);
    events.event(Op.fill, entry.word, [contents.length], contents);
    return entry.word;
  }

  function contentsOf(it: object, entry: Known, depth: number): number[] {
    const { kind } = entry;
    const most = Math.min(entry.longReads > MOST_LONG_READS ? FEW_PARTS : MOST_PARTS, room);
    const parts = kind.shape === Shape.list ? (it as unknown[]) : reading.keysIn(it, kind, most + 1);
    const shown = Math.min(parts.length, most);
    [entry.shown, entry.isCut] = [shown, parts.length > most];
    if (shown > FEW_PARTS) entry.longReads++;
    room -= shown;

    const contents: number[] = [];
    for (let index = 0; index < shown; index++) {
      const part = parts[index];
      if (kind.shape === Shape.list) {
        contents[index] = part === undefined && !(index in parts) ? UNSET : partWord(part, depth);
      } else if (kind.shape === Shape.set) {
        contents[index] = keyWord(kind, part);
      } else {
        const found = reading.entryAt(it, kind, part);
        contents[2 * index] = keyWord(kind, part);
        contents[2 * index + 1] = found ? partWord(found.value, depth) : UNKNOWN;
      }
    }
    const isPaired = kind.shape === Shape.map || kind.shape === Shape.record;
    return entry.isCut ? contents.concat(isPaired ? [MORE, MORE] : [MORE]) : contents;
  }

  function fillTheRest(): void {
    while (unfilled.length > 0) {
      const it = unfilled[unfilled.length - 1] as object;
      unfilled.length--;
      write(it, known.get(it) as Known, 0);
    }
  }

  function wordOf(value: unknown): number {
    room = MOST_IN_ALL;
    const word = partWord(value, 0);
    if (unfilled.length > 0) fillTheRest();
    return word;
  }

  function variableWord(value: unknown): number {
    if (typeof value === "function") return ABSENT;
    if (typeof value !== "object" || value === null) return wordOf(value);
    return known.get(value)?.word || (reading.isCode(value) ? ABSENT : wordOf(value));
  }

  /** Anything about it may have changed. */
  function reread<T>(it: T): T {
    const entry = known.get(it as object);
    if (!entry) return it;
    room = MOST_IN_ALL;
    write(it as object, entry, 0);
    fillTheRest();
    return it;
  }

  /** One key of what is no list has been put in, changed or taken out. */
  function rereadKey(it: object, { kind, word }: Known, key: unknown): void {
    const [at, found] = [keyWord(kind, key), reading.entryAt(it, kind, key)];
    events.event(Op.put, word, [at, !found ? ABSENT : kind.shape === Shape.set ? at : wordOf(found.value)]);
  }

  /** One cell of a list has been written, perhaps at or past its end. */
  function rereadCell(it: unknown[], entry: Known, index: number): void {
    if (index >= entry.shown && entry.isCut) return;
    if (index > entry.shown || !(index in it)) return void reread(it);
    put(Op.put | (entry.word << 4), it[index], index);
    if (index === entry.shown) entry.shown++;
  }

  return { known, wordOf, variableWord, reread, rereadKey, rereadCell };
}

export type Values = ReturnType<typeof makeValues>;
