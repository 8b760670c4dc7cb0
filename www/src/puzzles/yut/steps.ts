/** Tells a step from what its frame shows, and so holds under mistaken rules too. */

import type { Frame, Hop, YutScene } from "malpan";
import { inEnglish, inKorean, type Naming, names } from "./squares";
import { letter } from "./words";

function facts({ board, pieces, rolls, turns }: YutScene, hop: Hop, total: number, naming: Naming) {
  const { one, isFinish } = names(board, naming);
  const at = pieces[hop.piece] ?? 0;
  const host = pieces.findIndex((square, piece) => square === at && piece !== hop.piece && board[at]?.points);
  return {
    piece: letter(hop.piece),
    roll: rolls[hop.turn] ?? 0,
    from: one(hop.from),
    aim: one(hop.route.at(-1) ?? at),
    at: one(at),
    /** None if the piece could not be chosen. */
    points: turns[hop.turn]?.points,
    hasFinished: isFinish(hop.from),
    stays: at === hop.from,
    blocker: hop.other === undefined ? undefined : { piece: letter(hop.other), at: one(pieces[hop.other] ?? 0) },
    host: host < 0 ? undefined : letter(host),
    total,
  };
}

type Facts = ReturnType<typeof facts>;

function english(f: Facts): string {
  if (f.points === undefined) {
    if (f.hasFinished) return `${f.piece} cannot move: it has finished.`;
    if (!f.blocker) return `${f.piece} cannot move ${f.roll} from ${f.from}.`;
    return `${f.piece} cannot move ${f.roll} to ${f.aim}: ${f.blocker.piece} is on ${f.blocker.at}.`;
  }
  if (f.hasFinished) return `${f.piece} has finished, yet it is chosen and uses up the ${f.roll}.`;
  if (f.stays) return `${f.piece} stays on ${f.from}, yet uses up the ${f.roll}. The total is ${f.total}.`;
  const shared = f.host ? `, where ${f.host} already stands,` : "";
  return `${f.piece} moves ${f.roll} from ${f.from} to ${f.at}${shared} and earns ${f.points}, for a total of ${f.total}.`;
}

function korean(f: Facts): string {
  if (f.points === undefined) {
    if (f.hasFinished) return `${f.piece} 말은 이미 도착해서 움직일 수 없어요.`;
    if (!f.blocker) return `${f.piece} 말은 ${f.from}에서 ${f.roll}칸 갈 수 없어요.`;
    return `${f.piece} 말은 ${f.aim}으로 갈 수 없어요. ${f.blocker.at}에 ${f.blocker.piece} 말이 있어요.`;
  }
  if (f.hasFinished) return `이미 도착한 ${f.piece} 말을 또 골라서 이번 눈을 써 버려요.`;
  if (f.stays) return `${f.piece} 말이 ${f.from}에 그대로 있는데 이번 눈을 써 버려요. 합계 ${f.total}점.`;
  const shared = f.host ? `${f.host} 말이 있는 ` : "";
  return `${f.piece} 말이 ${f.from}에서 ${f.roll}칸 가서 ${shared}${f.at}에 멈추고 ${f.points}점을 얻어요. 합계 ${f.total}점.`;
}

function wording(say: (facts: Facts) => string, naming: Naming): (frame: Frame) => string | undefined {
  return ({ scene, score }) =>
    scene.puzzle === "yut" && scene.hop ? say(facts(scene, scene.hop, score, naming)) : undefined;
}

export const step = { en: wording(english, inEnglish), ko: wording(korean, inKorean) };
