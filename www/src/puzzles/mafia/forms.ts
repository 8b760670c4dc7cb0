/** Says which form of its mistake a flaw is. */

import type { Flaw, MafiaFlaw } from "malpan";

/** The flaws that are the only form of their mistake, and the habits, which are no mistake. */
type Plain =
  | "nightFirst"
  | "tieToHighest"
  | "oneBased"
  | "dayChangesGuilt"
  | "transposed"
  | "subtracted"
  | "deadExecuted"
  | "executedIsGlobal"
  | "descending"
  | "undoRevives";

const forms: Partial<Record<MafiaFlaw, { en: string; ko: string }>> = {
  tieToEunjin: {
    en: "Eunjin is executed in any tie for the highest guilt",
    ko: "은진이가 공동 1위이면 무조건 은진이를 처형해요",
  },
  tieSparesEunjin: {
    en: "Eunjin is spared in any tie for the highest guilt",
    ko: "은진이가 공동 1위이면 무조건 은진이를 살려 줘요",
  },
  greedy: {
    en: "the victim is whoever raises Eunjin’s guilt least, and of equals the lowest number",
    ko: "은진이의 지수가 가장 덜 오르는 사람(여럿이면 작은 번호)만 죽여요",
  },
  greedyLastOfTie: {
    en: "the victim is whoever raises Eunjin’s guilt least, and of equals the highest number",
    ko: "은진이의 지수가 가장 덜 오르는 사람(여럿이면 큰 번호)만 죽여요",
  },
  killsLeastGuilty: {
    en: "the victim is always the least guilty citizen",
    ko: "항상 유죄 지수가 가장 낮은 시민을 죽여요",
  },
  killsMostGuilty: {
    en: "the victim is always the most guilty citizen",
    ko: "항상 유죄 지수가 가장 높은 시민을 죽여요",
  },
  memo: {
    en: "a set of survivors that was seen before is not searched again, by night or by day",
    ko: "밤이든 낮이든, 생존자가 전에 본 것과 같으면 더 탐색하지 않아요",
  },
  memoByNight: {
    en: "a night is not searched if its survivors were seen before",
    ko: "밤이 될 때 생존자가 전에 본 것과 같으면 더 탐색하지 않아요",
  },
  memoByDay: {
    en: "a day is not searched if its survivors were seen before",
    ko: "낮이 될 때 생존자가 전에 본 것과 같으면 더 탐색하지 않아요",
  },
  memoIfSpared: {
    en: "a day that Eunjin outlasts is not searched further if its survivors were seen before",
    ko: "낮에 은진이가 살아남는 것을 확인한 뒤, 생존자가 전에 본 것과 같으면 더 탐색하지 않아요",
  },
  deadKilled: { en: "a dead player can be killed again on any night", ko: "어느 밤에든 죽은 사람을 또 죽일 수 있어요" },
  firstExecutedKilled: {
    en: "the player executed on the first day can be killed again on the first night",
    ko: "첫날 낮에 처형된 사람을 첫날 밤에 또 죽일 수 있어요",
  },
  countsDays: { en: "days are counted, and not nights", ko: "밤이 아니라 낮을 세고 있어요" },
  countsBoth: { en: "days are counted as well as nights", ko: "밤뿐 아니라 낮도 세고 있어요" },
  dropsLastNight: { en: "the last night is never counted", ko: "마지막 밤을 세지 않아요" },
  dropsWinningNight: {
    en: "the night on which Eunjin wins is not counted, as if the game ended with two players left",
    ko: "두 명이 남으면 끝나는 것처럼, 은진이가 이기는 밤을 세지 않아요",
  },
  dropsFatalNight: {
    en: "the night before Eunjin is caught is not counted",
    ko: "은진이가 잡히기 전날 밤을 세지 않아요",
  },
  addsNightAlone: {
    en: "a night is counted after Eunjin is left alone",
    ko: "은진이가 혼자 남은 뒤에도 밤을 한 번 더 세고 있어요",
  },
  addsNight: { en: "every game counts one night too many", ko: "모든 게임에서 밤을 한 번 더 세고 있어요" },
  ignoresWins: { en: "a game that Eunjin wins is not recorded", ko: "은진이가 이긴 게임을 답에 반영하지 않아요" },
  ignoresLosses: {
    en: "a game in which Eunjin is caught is not recorded",
    ko: "은진이가 잡힌 게임을 답에 반영하지 않아요",
  },
  guiltKept: { en: "guilt is not put back after a night", ko: "밤에 바꾼 유죄 지수를 되돌리지 않아요" },
  victimKept: { en: "a night’s victim is not brought back to life", ko: "밤에 죽인 사람을 되살리지 않아요" },
  executedKept: { en: "an executed player is not brought back to life", ko: "낮에 처형된 사람을 되살리지 않아요" },
  executedCitizenKept: {
    en: "an executed citizen is not brought back to life",
    ko: "낮에 처형된 시민을 되살리지 않아요",
  },
} satisfies Record<Exclude<MafiaFlaw, Plain>, unknown>;

const wording =
  (language: "en" | "ko") =>
  (flaw: Flaw): string | undefined =>
    flaw.puzzle === "mafia" ? forms[flaw.form]?.[language] : undefined;

export const form = { en: wording("en"), ko: wording("ko") };
