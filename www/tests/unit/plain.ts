/** The three puzzles written again from their statements, sharing nothing with the engine, to hold its steps to. */

export interface Game<P> {
  start: P;
  score(position: P): number;
  /** The legal choices. There are none once the game is over. */
  choices(position: P): number[];
  after(position: P, choice: number): P;
}

/** Where every game from `position` ends. */
export function endings<P>(game: Game<P>, position: P): P[] {
  const choices = game.choices(position);
  return choices.length > 0 ? choices.flatMap((choice) => endings(game, game.after(position, choice))) : [position];
}

export function bestFrom<P>(game: Game<P>, position: P): number {
  return endings(game, position).reduce((best, ending) => Math.max(best, game.score(ending)), 0);
}

/** A square is named by its number, with a letter if it is not on the outer ring. */
const INWARDS = "25c 30c 35c 40";
const ROUTES = [
  `start ${Array.from({ length: 20 }, (_, index) => 2 * index + 2).join(" ")}`,
  `10 13w 16w 19w ${INWARDS}`,
  `20 22s 24s ${INWARDS}`,
  `30 28e 27e 26e ${INWARDS}`,
].map((route) => route.split(" "));

export const points = (square = ""): number => Number.parseInt(square, 10) || 0;

export function landing(from: string, roll: number): string {
  const route = ROUTES.find((route) => route[0] === from) ?? ROUTES.find((route) => route.includes(from));
  return route?.[route.indexOf(from) + roll] ?? "finish";
}

export interface YutPosition {
  squares: string[];
  /** The rolls still to come. */
  rolls: number[];
  total: number;
}

export function yut(rolls: number[], pieces: number): Game<YutPosition> {
  return {
    start: { squares: Array(pieces).fill("start"), rolls, total: 0 },
    score: ({ total }) => total,
    choices: ({ squares, rolls: [roll] }) =>
      squares.flatMap((square, piece) => {
        if (roll === undefined || square === "finish") return [];
        const to = landing(square, roll);
        return to === "finish" || !squares.includes(to) ? [piece] : [];
      }),
    after({ squares, rolls: [roll = 0, ...rolls], total }, piece) {
      const to = landing(squares[piece] ?? "", roll);
      return { squares: squares.with(piece, to), rolls, total: total + points(to) };
    },
  };
}

export interface MafiaPosition {
  guilt: number[];
  alive: number[];
  victims: number[];
  eunjin: number;
}

export function mafia(guilt: number[], effects: number[][], eunjin: number): Game<MafiaPosition> {
  return {
    start: { guilt, alive: [...guilt.keys()], victims: [], eunjin },
    score: ({ victims }) => victims.length,
    choices({ guilt, alive }) {
      if (!alive.includes(eunjin) || alive.length === 1) return [];
      if (alive.length % 2 === 0) return alive.filter((player) => player !== eunjin);
      return alive.toSorted((a, b) => Number(guilt[b]) - Number(guilt[a])).slice(0, 1);
    },
    after(position, dead) {
      const alive = position.alive.filter((player) => player !== dead);
      if (position.alive.length % 2 === 1) return { ...position, alive };
      const guilt = position.guilt.map((score, player) => score + Number(effects[dead]?.[player]));
      return { guilt, alive, victims: [...position.victims, dead], eunjin };
    },
  };
}

/** For each pile up to `largest`, whether the player who faces it wins. */
export function stones(moves: number[], lastStoneLoses: boolean, largest: number): boolean[] {
  const wins = [lastStoneLoses];
  for (let pile = 1; pile <= largest; pile++) wins.push(moves.some((take) => take <= pile && !wins[pile - take]));
  return wins;
}
