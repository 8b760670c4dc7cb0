import type { Basics } from "./basics";
import type { Host } from "./host";

/** An answer is one word, so anything larger need only be shown roughly as Node would. */
export function makeConsole(host: Host, { lacking, print }: Basics) {
  function inspect(value: unknown, depth = 0): string {
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "string") return `'${value}'`;
    if (typeof value === "function") return `[Function: ${value.name}]`;
    if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
    if (value instanceof Error) return String(value);
    if (depth > 2) return "[Object]";
    // To list an iterator would use it up.
    if (Symbol.iterator in value && "next" in value) return "Object [Iterator] {}";
    const isList = Symbol.iterator in value;
    const parts = isList
      ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
      : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
    const inside = parts.length > 0 ? ` ${parts.join(", ")} ` : "";
    return isList ? `[${inside}]` : `{${inside}}`;
  }
  const show = (value: unknown): string => (typeof value === "string" ? value : inspect(value));

  function fill(mark: string, value: unknown): string {
    if (mark === "%j") return JSON.stringify(value);
    if (mark === "%s" || typeof value === "bigint") return show(value);
    if (mark === "%i") return show(Number.parseInt(String(value), 10));
    return inspect(mark === "%d" || mark === "%f" ? Number(value) : value);
  }
  function format(...values: unknown[]): string {
    if (typeof values[0] === "string" && values.length > 1) {
      const next = (mark: string): string => (mark === "%%" ? "%" : values.length ? fill(mark, values.shift()) : mark);
      values.unshift(String(values.shift()).replace(/%[sdifjoO%]/g, next));
    }
    return values.map(show).join(" ");
  }

  const log = (...values: unknown[]): void => print(`${format(...values)}\n`);
  const ignore = (): void => {};
  const error = host.isTapped ? (...values: unknown[]): void => host.printError(`${format(...values)}\n`) : ignore;
  const starts = new Map<string, number>();
  const timeLog = (label = "default"): void => {
    const start = starts.get(label);
    if (start !== undefined) log(`${label}: ${Date.now() - start}ms`);
  };
  const console = {
    ...{ log, info: log, debug: log, table: log, dir: (value: unknown) => log(inspect(value)) },
    ...{ error, warn: error, trace: error, assert: ignore, clear: ignore },
    ...{ time: (label = "default") => void starts.set(label, Date.now()), timeLog, timeEnd: timeLog },
  };
  lacking(console, "count countReset group groupCollapsed groupEnd dirxml Console");
  return { console, format, inspect: (value: unknown) => inspect(value) };
}
