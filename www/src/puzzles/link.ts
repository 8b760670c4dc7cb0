/** Reading the keys of a link. A puzzle reads its own, and the app the rest. */

export function whole(text: string, min: number, max: number): number | undefined {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return value >= min && value <= max ? value : undefined;
}

/** Each key can be taken once. One that is absent or unreadable comes back as `undefined`. */
export class LinkKeys {
  readonly #query: URLSearchParams;
  /** The parts that could not be read. */
  readonly damage: string[] = [];

  constructor(query: string) {
    this.#query = new URLSearchParams(query);
  }

  take<T>(key: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.#query.get(key);
    this.#query.delete(key);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) this.damage.push(`${key}=${text}`);
    return value;
  }

  oneOf<T extends string>(key: string, ...choices: T[]): T | undefined {
    return this.take(key, (text) => choices.find((choice) => choice === text));
  }

  list(key: string): string[] {
    return this.take(key, (text) => text.split(/[ ,]+/).filter(Boolean)) ?? [];
  }

  whole(key: string, min: number, max: number): number | undefined {
    return this.take(key, (text) => whole(text, min, max));
  }

  wholes(key: string, min: number, max: number): number[] | undefined {
    return this.take(key, (text) => {
      const values = text.split(/[ ,]+/).map((item) => whole(item, min, max));
      return values.every((value) => value !== undefined) ? values : undefined;
    });
  }

  /** The keys that nobody has taken, with their values. */
  rest(): [key: string, value: string][] {
    return [...this.#query];
  }
}
