import type { Mafia } from "malpan";
import { range } from "../../ui/svg";

/** The game with `count` players. Any that it lacks come from `spare`, and failing that are plain ones. */
export function resized({ guilt, effects, eunjin }: Mafia, count: number, spare?: Mafia): Mafia {
  const players = range(count);
  return {
    guilt: players.map((j) => guilt[j] ?? spare?.guilt[j] ?? 500),
    effects: players.map((i) => players.map((j) => effects[i]?.[j] ?? spare?.effects[i]?.[j] ?? 1)),
    eunjin: Math.min(eunjin, count - 1),
  };
}
