import { bilingual } from "../../ui/language";

export const mistakes = bilingual(
  {
    story: "Each of these gets most of the rules right. Two of them pass all four samples.",
    known: {
      "unshared-squares": {
        name: "Routes do not share their squares",
        why: "With one list for each route, pieces from different routes can stand together on 25, the inner 30, 35 or 40. Each of those is a single square.",
        instead: "The two pieces came by different routes, so it sees no collision.",
      },
      "inner-30-blue": {
        name: "The inner 30 is taken for blue",
        why: "Telling a blue square by its number sends a piece on the inner 30 to 28. Only the outer 30 is blue.",
        instead: "The piece leaves the inner 30 by the shortcut to 28.",
      },
      "blocked-passes": {
        name: "A blocked piece passes the turn",
        why: "A piece whose landing is taken may not be chosen at all. Going on to the next roll without a move skips a roll that had to be played. This passes every sample.",
        instead: "Nothing moves, yet the roll is used up.",
      },
      "same-score-blocks": {
        name: "Equal numbers count as one square",
        why: "16, 22, 24, 26, 28 and 30 are each on two different squares, so compare squares, not scores. This passes every sample.",
        instead: "A piece on another square with the same number blocks the move.",
      },
      "blue-in-passing": {
        name: "The shortcut is taken in passing",
        why: "The blue arrow is only for a move that begins on a blue square. A piece that merely passes one follows the red arrow.",
        instead: "The piece turns in at a blue square that it was only passing.",
      },
    },
  },
  {
    story: "규칙을 거의 다 맞게 구현하고도 틀리는 경우들이에요. 이 중 2가지는 예제 4개를 모두 통과해요.",
    known: {
      "unshared-squares": {
        name: "경로가 합쳐지는 칸을 따로 처리",
        why: "경로마다 배열을 따로 두면 25, 안쪽 30, 35, 40에서 다른 경로로 온 말끼리 겹칠 수 있어요. 이 칸들은 하나뿐이에요.",
        instead: "두 말이 서로 다른 경로로 와서, 겹치는 줄 몰라요.",
      },
      "inner-30-blue": {
        name: "안쪽 30도 파란 칸으로 처리",
        why: "칸에 적힌 수로 파란 칸을 가려내면 안쪽 30에 있는 말도 28로 가 버려요. 파란 칸은 바깥쪽 30뿐이에요.",
        instead: "안쪽 30에서 지름길을 타고 28 쪽으로 가요.",
      },
      "blocked-passes": {
        name: "막힌 말을 고르고 턴을 넘김",
        why: "멈출 칸에 말이 있으면 그 말은 아예 고를 수 없어요. 움직이지 않고 다음 턴으로 넘어가면 써야 할 눈을 버리게 돼요. 이 실수는 예제로는 드러나지 않아요.",
        instead: "아무 말도 움직이지 않고 눈만 하나 버려요.",
      },
      "same-score-blocks": {
        name: "점수가 같으면 같은 칸으로 처리",
        why: "16, 22, 24, 26, 28, 30은 서로 다른 두 칸에 적혀 있어요. 점수가 아니라 칸을 비교해야 해요. 이 실수는 예제로는 드러나지 않아요.",
        instead: "점수만 같은 다른 칸의 말 때문에 못 간다고 판단해요.",
      },
      "blue-in-passing": {
        name: "파란 칸을 지나가다 지름길로 꺾음",
        why: "파란 화살표는 파란 칸에서 출발할 때만 타요. 지나가는 말은 빨간 화살표를 따라가요.",
        instead: "지나가기만 하는 파란 칸에서 안쪽으로 꺾어요.",
      },
    },
  },
);
