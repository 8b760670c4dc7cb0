/** Says which form of its mistake a flaw is. */

import type { Flaw, StonesFlaw } from "malpan";

/** The flaws that their mistake's own words describe in full. */
type Plain = "twoStones" | "tableUpToN" | "lastStoneLoses" | "namesSwapped" | "float32";

const forms: Partial<Record<StonesFlaw, { en: string; ko: string }>> = {
  tableForEveryN: {
    en: "the table needs more memory than there is, whatever N is",
    ko: "N이 얼마든 메모리보다 큰 배열을 한 번에 잡아요",
  },
  int32Clamps: {
    en: "a larger N acts like 2,147,483,647, as it does with cin",
    ko: "cin으로 읽을 때처럼, 더 큰 N이 int의 최댓값으로 바뀌어요",
  },
  int32Throws: { en: "a larger N is an error", ko: "더 큰 N에서 에러가 나요" },
  int32Wraps: {
    en: "a larger N wraps round, as it does with scanf",
    ko: "scanf로 읽을 때처럼, 더 큰 N에서 오버플로가 나요",
  },
  takesOneThreeFour: { en: "a move takes 1, 3 or 4", ko: "돌을 1개, 3개, 4개 가져갈 수 있어요" },
  takesPowersOfFour: { en: "a move takes a power of 4", ko: "돌을 4의 거듭제곱만큼 가져갈 수 있어요" },
  takesUpToThree: { en: "a move takes 1, 2 or 3", ko: "돌을 1개, 2개, 3개 가져갈 수 있어요" },
  takesUpToTwo: { en: "a move takes 1 or 2", ko: "돌을 1개나 2개 가져갈 수 있어요" },
} satisfies Record<Exclude<StonesFlaw, Plain>, unknown>;

const wording =
  (language: "en" | "ko") =>
  (flaw: Flaw): string | undefined =>
    flaw.puzzle === "stones" ? forms[flaw.form]?.[language] : undefined;

export const form = { en: wording("en"), ko: wording("ko") };
