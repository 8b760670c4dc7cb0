import type { Rules } from "../types";

interface Preset {
  problems: string;
  moves: number[];
  lastStoneLoses: boolean;
}

export const OFFICIAL_MOVES = [1, 3];

/** Problems that differ only in the range of N share an entry. */
export const presets: Preset[] = [
  { problems: "9655, 9659", moves: OFFICIAL_MOVES, lastStoneLoses: false },
  { problems: "9656", moves: OFFICIAL_MOVES, lastStoneLoses: true },
  { problems: "9657, 9660", moves: [1, 3, 4], lastStoneLoses: false },
  { problems: "9658", moves: [1, 3, 4], lastStoneLoses: true },
];

export function presetFor({ moves = OFFICIAL_MOVES, lastStoneLoses = false }: Rules): Preset | undefined {
  return presets.find((preset) => preset.moves.join() === moves.join() && preset.lastStoneLoses === lastStoneLoses);
}
