import { bilingual, grouped } from "../ui/language";

export const words = bilingual(
  {
    stage: "Board",
    side: "How the search runs",
    watch: "What to watch",
    search: "Whole search",
    bestLine: "Best line",
    stepLimit: "This search runs past 200 million steps. You can explore it up to there.",
    memoLimit: (steps: number): string =>
      `The memo is full after ${grouped(steps)} steps. You can explore the search up to there.`,
    tryTechnique: (name: string): string => `Switch on “${name}”`,
    trySmaller: "Try a smaller input to see a whole search.",
    line: "Moves",
    pruning: "Pruning",
    pruningHint: "Skip branches without changing the answer.",
    chart: "Calls on this input",
    plain: "No pruning",
    chosen: "Your choice",
  },
  {
    stage: "말판",
    side: "탐색 진행 상황",
    watch: "볼 내용",
    search: "전체 탐색",
    bestLine: "최선의 수순",
    stepLimit: "탐색이 2억 단계를 넘어요. 2억 단계까지만 살펴볼 수 있어요.",
    memoLimit: (steps) => `${grouped(steps)}단계에서 메모가 가득 찼어요. 거기까지만 살펴볼 수 있어요.`,
    tryTechnique: (name) => `‘${name}’ 켜기`,
    trySmaller: "탐색을 끝까지 보려면 입력을 줄여 보세요.",
    line: "수순",
    pruning: "가지치기",
    pruningHint: "답은 그대로 두고 탐색만 줄여요.",
    chart: "이 입력의 호출 횟수",
    plain: "가지치기 없음",
    chosen: "고른 조합",
  },
);
