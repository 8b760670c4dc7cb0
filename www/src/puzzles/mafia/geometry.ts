/** The players' bars and the matrix share their columns, so a row of R lies right under whom it changes. */

export const WIDTH = 1000;
const LEFT = 56;
const RIGHT = 20;
const WIDEST = 150;

export interface Columns {
  width: number;
  centre(player: number): number;
  left: number;
}

export function columns(players: number): Columns {
  const width = Math.min(WIDEST, (WIDTH - LEFT - RIGHT) / players);
  const left = Math.max(LEFT, (WIDTH - width * players) / 2);
  return { width, left, centre: (player) => left + width * (player + 0.5) };
}
