/** The players' bars and the matrix share their columns, so a row of R lies right under whom it changes. */

import type { MafiaScene } from "malpan";
import { signed } from "../../ui/language";
import { type Room, useRoom } from "../../ui/room";
import { clamp, DIGIT } from "../../ui/svg";

/** No text on this board is smaller. */
export const FONT = 20;
/** Between the town and R: the caption and the column numbers. */
export const GAP = 62;
const [LEAST_ROW, LEAST_TOWN] = [26, 300];

export interface Columns {
  width: number;
  centre(player: number): number;
  left: number;
}

export interface Geometry {
  room: Room;
  width: number;
  height: number;
  columns: Columns;
  /** The height of the upper half, where the players stand. */
  town: number;
  /** Where the bars stand. */
  floor: number;
  /** The height of a row of R. */
  row: number;
}

/** Every number keeps room to be read and, if `isPlayed`, every player to be hit. What does not fit then scrolls. */
export function useGeometry({ players, effects, subject }: MafiaScene, isPlayed: boolean): Geometry {
  const count = players.length;
  // The room for the rows' numbers.
  const gutter = count > 10 ? 32 : 20;
  const figures = [...players.map(({ guilt }) => String(guilt)), ...effects.flat().map(signed)];
  const legible = 2 + DIGIT * FONT * Math.max(3, ...figures.map((figure) => figure.length));
  const wanted = {
    width: Math.max(1000, gutter + count * legible + 2),
    height: Math.max(860, LEAST_TOWN + GAP + count * LEAST_ROW + 4),
  };

  function across(room: Room): { width: number; columns: Columns } {
    const least = Math.max(legible, isPlayed ? room.target : 0);
    const width = Math.max(Math.min(room.width, wanted.width), gutter + count * least + 2);
    const column = Math.min(150, (width - gutter - 2) / count);
    const left = Math.max(gutter, (width - column * count) / 2);
    return { width, columns: { width: column, left, centre: (player) => left + column * (player + 0.5) } };
  }

  // A board that is being played on must not slide under the finger.
  const room = useRoom(wanted, FONT, (room) =>
    isPlayed || subject === undefined ? undefined : across(room).columns.centre(subject),
  );
  const spare = room.height - GAP - 2;
  const town = clamp(LEAST_TOWN, spare - count * 34, 504);
  const row = clamp(LEAST_ROW, (spare - town) / count, 56);
  const floor = town - clamp(112, town * 0.3, 148);
  return { room, ...across(room), height: town + GAP + count * row + 2, town, floor, row };
}
