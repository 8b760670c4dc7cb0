/** A view, to and from the part of the address after `#`. Links are a stored format: keys keep their meaning. */

import { firstPuzzle, isPuzzle, puzzles } from "../puzzles";
import { opening, tabs, type View } from "../state/view";
import { type Language, language } from "../ui/language";

export interface Link {
  view: View;
  language: Language | undefined;
  /** The parts that could not be read. */
  damage: string[];
}

export function toAddress(view: View, language: Language): string {
  const keys = {
    input: view.input,
    pieces: view.rules.pieces,
    moves: view.rules.moves?.join(),
    last: view.rules.lastStoneLoses ? "loses" : undefined,
    tab: view.tab === "search" ? undefined : view.tab,
    watch: view.watch === "search" ? undefined : view.watch,
    techniques: view.techniques.join() || undefined,
    step: view.step || undefined,
    played: view.played.join() || undefined,
    side: view.second ? "cy" : undefined,
    hints: view.hints ? undefined : "off",
    mistake: view.mistake,
    embed: view.embed ? 1 : undefined,
    lang: language,
  };
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(keys)) {
    if (value !== undefined) query.set(key, String(value));
  }
  return `#/${view.puzzle}?${query.toString().replaceAll("%2C", ",")}`;
}

export function linkTo(shown: View): string {
  return new URL(toAddress(shown, language.value), location.href).href;
}

function whole(text: string, min: number, max: number): number | undefined {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return value >= min && value <= max ? value : undefined;
}

export function fromAddress(hash: string): Link {
  const [, path = "", rest = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const name = path.toLowerCase();
  const damage = path && !isPuzzle(name) ? [path] : [];
  const view = opening(isPuzzle(name) ? name : firstPuzzle());
  const ui = puzzles[view.puzzle];
  // Blog editors turn & into &amp; on the way.
  const query = new URLSearchParams(rest.replaceAll("&amp;", "&"));

  function take<T>(key: string, parse: (text: string) => T | undefined): T | undefined {
    const text = query.get(key);
    query.delete(key);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) damage.push(`${key}=${text}`);
    return value;
  }
  const oneOf = <T extends string>(key: string, ...choices: T[]): T | undefined =>
    take(key, (text) => choices.find((choice) => choice === text));
  const list = (key: string): string[] => take(key, (text) => text.split(/[ ,]+/).filter(Boolean)) ?? [];
  const allWhole = (text: string, min: number, max: number): number[] | undefined => {
    const values = text.split(/[ ,]+/).flatMap((item) => whole(item, min, max) ?? Number.NaN);
    return values.some(Number.isNaN) ? undefined : values;
  };

  view.input = take("input", String) ?? view.input;
  if (ui.options.includes("pieces")) view.rules.pieces = take("pieces", (text) => whole(text, 1, 4));
  if (ui.options.includes("moves")) view.rules.moves = take("moves", (text) => allWhole(text, 1, 30));
  if (ui.options.includes("lastStoneLoses")) view.rules.lastStoneLoses = oneOf("last", "wins", "loses") === "loses";
  if (ui.options.includes("playSecond")) view.second = oneOf("side", "sk", "cy") === "cy";
  view.tab = oneOf("tab", ...tabs) ?? view.tab;
  view.watch = oneOf("watch", "search", "best") ?? view.watch;
  view.step = take("step", (text) => whole(text, 0, Number.MAX_SAFE_INTEGER)) ?? 0;
  view.hints = oneOf("hints", "on", "off") !== "off";
  view.mistake = oneOf("mistake", ...ui.mistakes.ids);
  // The Check tab has no compact form.
  view.embed = oneOf("embed", "0", "1") === "1" && view.tab !== "check";

  const techniques = list("techniques");
  view.techniques = ui.techniques.filter((technique) => techniques.includes(technique));
  damage.push(...techniques.filter((name) => !ui.techniques.includes(name)).map((name) => `techniques=${name}`));

  const played = list("played");
  for (const move of played.map((text) => whole(text, 0, 255))) {
    if (move === undefined) break;
    view.played.push(move);
  }
  if (view.played.length < played.length) damage.push(`played=…${played.slice(view.played.length).join()}`);

  const language = oneOf("lang", "en", "ko");
  const isTracker = (key: string): boolean => /^(utm_|fbclid$|gclid$)/.test(key);
  damage.push(...[...query].filter(([key]) => !isTracker(key)).map(([key, value]) => `${key}=${value}`));
  return { view, language, damage };
}
