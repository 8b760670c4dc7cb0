/**
 * The operand stack, as it is known while translating. An entry is the source of an expression that can neither fail
 * nor have an effect, so `a + b * c` stays one expression. An entry moves into the variable for its depth, `s0`, `s1`
 * and so on, only when it must. Few variables make small frames, and small frames let recursion go deep.
 */

interface Entry {
  source: string;
  isWide: boolean;
}

/** Whether each entry is wide. Between blocks, every entry is in its variable. */
export type Shape = boolean[];

const isAtom = (source: string): boolean => source[0] !== "(";

export class Stack {
  #entries: Entry[] = [];

  constructor(
    readonly emit: (statement: string) => void,
    /** Every variable that has been assigned. */
    readonly variables: Set<string>,
  ) {}

  get shape(): Shape {
    return this.#entries.map(({ isWide }) => isWide);
  }

  enter(shape: Shape): void {
    this.#entries = shape.map((isWide, depth) => ({ source: `s${depth}`, isWide }));
  }

  /** For a name or a literal. */
  push(source: string, isWide = false): void {
    this.#entries.push({ source, isWide });
  }

  /** For an expression that may as well be worked out later. */
  defer(source: string, isWide = false): void {
    this.push(`(${source})`, isWide);
  }

  /** For one that must be worked out now. */
  compute(source: string, isWide = false): void {
    const variable = `s${this.#entries.length}`;
    this.assign(variable, source);
    this.push(variable, isWide);
  }

  pop(): string {
    return (this.#entries.pop() as Entry).source;
  }

  /** Deepest first. */
  popMany(count: number): string[] {
    return this.#entries.splice(this.#entries.length - count).map(({ source }) => source);
  }

  /** Makes the top `count` entries cheap to use twice. */
  simplify(count: number): void {
    const last = this.#entries.findLastIndex(({ source }) => !isAtom(source));
    if (last >= this.#entries.length - count) this.#settle(last, (source) => !isAtom(source));
  }

  /** Whatever still reads the variable's old value is worked out first. */
  assign(variable: string, source: string): void {
    const isStale = (entry: string): boolean => !isAtom(entry) || entry === variable;
    const last = this.#entries.findLastIndex((entry) => entry.source.includes(variable));
    this.#settle(last, isStale);
    this.#write(variable, source);
  }

  /** Before a jump. */
  flush(): void {
    this.#settle(this.#entries.length - 1, () => true);
  }

  drop(slots: number): void {
    this.popMany(this.#count(slots));
  }

  /** Copies the top `slots`, and puts the copy under the `under` slots below them. */
  duplicate(slots: number, under: number): void {
    const [copied, moved] = [this.#count(slots), this.#count(slots + under)];
    if (under === 0) {
      this.simplify(copied);
      this.#entries.push(...this.#entries.slice(-copied).map((entry) => ({ ...entry })));
      return;
    }
    this.flush();
    const shape = this.shape;
    const [top, base] = [shape.length, shape.length - moved];
    for (let depth = top - 1; depth >= base; depth--) this.#write(`s${depth + copied}`, `s${depth}`);
    for (let index = 0; index < copied; index++) this.#write(`s${base + index}`, `s${top + index}`);
    this.enter(shape.toSpliced(base, 0, ...shape.slice(-copied)));
  }

  /** How many entries fill the top `slots`. */
  #count(slots: number): number {
    let count = 0;
    for (let filled = 0; filled < slots; ) filled += this.#entries.at(-++count)?.isWide ? 2 : 1;
    return count;
  }

  /** From the bottom up, because an expression may read the variables of the depths above its own. */
  #settle(last: number, must: (source: string) => boolean): void {
    for (let depth = 0; depth <= last; depth++) {
      const entry = this.#entries[depth] as Entry;
      if (!must(entry.source)) continue;
      this.#write(`s${depth}`, entry.source);
      entry.source = `s${depth}`;
    }
  }

  #write(variable: string, source: string): void {
    this.variables.add(variable);
    if (variable !== source) this.emit(`${variable}=${source};`);
  }
}
