/** Tells a step from what its frame shows, and so holds under mistaken rules too. */

import type { Frame } from "malpan";
import { counted } from "../../ui/language";

function en({ kind, score, scene }: Frame): string | undefined {
  if (scene.puzzle !== "mafia") return undefined;
  if (kind === "move") return `By night, player ${scene.subject} is killed.`;
  if (kind === "forced") return `By day, player ${scene.subject} is executed.`;
  if (kind === "end") return `The game ends, and counts as ${counted(score, "night")}.`;
  return `The game begins, with player ${scene.eunjin} as Eunjin.`;
}

function ko({ kind, score, scene }: Frame): string | undefined {
  if (scene.puzzle !== "mafia") return undefined;
  if (kind === "move") return `밤에 ${scene.subject}번을 죽여요.`;
  if (kind === "forced") return `낮에 ${scene.subject}번이 처형돼요.`;
  if (kind === "end") return `게임이 끝나고, 밤을 ${score}번으로 계산해요.`;
  return `${scene.eunjin}번을 은진이로 두고 시작해요.`;
}

export const step = { en, ko };
