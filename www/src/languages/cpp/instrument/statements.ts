/**
 * Cuts the source into statements, by its punctuation alone. The compiler says where each instruction comes from, so a
 * cut in the wrong place can only make one step of two, or two of one.
 */

import { codeOf } from "../text";

export interface Statement {
  /** Its offset, by which statements are put in order. */
  start: number;
  line: number;
}

const DIRECTIVE = /^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const TOKEN = /\w+|::|\S/g;
/** A block may be empty, or hold only a macro. */
const AFTER_HEAD = /(?<=(?:\)|\belse|\bdo)\s*)\{/y;
/** What follows `FOR(i, n)` if that is the head of a loop. */
const BODY = /\s*(?:\+\+|--)?[A-Za-z_]/y;

function isAt(pattern: RegExp, code: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(code);
}

/** The offsets of the braces that open statements, as against values: those with a semicolon anywhere inside. */
function blocksIn(code: string): Set<number> {
  const blocks = new Set<number>();
  const open: number[] = [];
  for (const { 0: sign, index } of code.matchAll(/[{};]/g)) {
    if (sign === "{") open.push(index);
    if (sign === "}") open.pop();
    if (sign === ";") for (const brace of open) blocks.add(brace);
    if (isAt(AFTER_HEAD, code, index)) blocks.add(index);
  }
  return blocks;
}

export class Statements {
  /** A character for each byte, since the compiler counts columns in bytes. */
  #code: string;
  #lineStarts = [0];
  /** By the offset of each token. */
  #owners = new Map<number, Statement | undefined>();

  constructor(source: string) {
    const bytes = Array.from(new TextEncoder().encode(source), (byte) =>
      byte < 128 ? String.fromCharCode(byte) : "_",
    );
    this.#code = codeOf(bytes.join("")).replace(DIRECTIVE, (text) => text.replace(/[^\n]/g, " "));
    for (const { index } of this.#code.matchAll(/\n/g)) this.#lineStarts.push(index + 1);
    this.#cut();
  }

  /** The braces of a block belong to none. */
  at(line: number, column: number): Statement | undefined {
    return this.#owners.get(this.#offset(line, column));
  }

  /** Whether the statement that begins there is nothing but a jump. */
  isJump(line: number, column: number): boolean {
    return isAt(/(break|continue|return|goto)\b/y, this.#code, this.#offset(line, column));
  }

  #offset(line: number, column: number): number {
    return (this.#lineStarts[line - 1] ?? NaN) + column - 1;
  }

  /** Whether the bracket at `end` closes the head of a branch or a loop, which may be a macro. */
  #isHead(word: string, { start }: Statement, end: number): boolean {
    if (/^(if|for|while|switch)$/.test(word)) return true;
    return word !== "return" && isAt(/\w+\s*\(/y, this.#code, start) && isAt(BODY, this.#code, end + 1);
  }

  #cut(): void {
    const [code, blocks] = [this.#code, blocksIn(this.#code)];
    /** The statement in hand, its first word, and how many of its brackets are open. */
    let open: { statement: Statement; word: string; depth: number } | undefined;
    /** For each block, the statement that goes on after it, as a call does after a lambda. */
    const suspended: (typeof open)[] = [];
    let line = 1;
    for (const { 0: token, index } of code.matchAll(TOKEN)) {
      while (index >= (this.#lineStarts[line] ?? Infinity)) line++;
      if (blocks.has(index)) {
        suspended.push(open?.depth ? open : undefined);
        open = undefined;
        continue;
      }
      if (token === "}" && !open?.depth) {
        open = suspended.pop();
        continue;
      }
      open ??= { statement: { start: index, line }, word: token, depth: 0 };
      this.#owners.set(index, open.statement);
      if ("([{".includes(token)) open.depth++;
      if (")]}".includes(token)) open.depth = Math.max(0, open.depth - 1);
      if (open.depth > 0) continue;
      const endsHead = token === ")" && this.#isHead(open.word, open.statement, index);
      const endsLabel = token === ":" && /^(case|default)$/.test(open.word);
      if (endsHead || endsLabel || /^(;|else|do)$/.test(token)) open = undefined;
    }
  }
}
