import { bilingual } from "../../ui/language";

export const mistakes = bilingual(
  {
    story:
      "One write-up makes all three on its way to a one-line answer, and it is easy to see how. Small piles look easy, and 2 slips through. A table gets the rule right, but cannot reach 10^12. Its pattern shows that odd piles win, and even that fails until N is read in 64 bits.",
    known: {
      "two-stones": {
        name: "SK wins every pile up to 3",
        why: "A move takes 1 or 3 stones, never 2. From 2, Sanggeun must take 1 and leave the last. This is wrong on that one input only.",
        instead: "It lets Sanggeun take both stones at once.",
      },
      "table-too-small": {
        name: "A table or a loop up to N",
        why: "N goes up to 10^12: no array is that long, and no loop that quick. Fill a few cells, see that they repeat, and use the period.",
        instead: "It goes on cell by cell, and runs out of memory or time long before N.",
      },
      int32: {
        name: "N is read into a 32-bit integer",
        why: "An int stops at 2,147,483,647. Past that, cin clamps, scanf wraps round and Java throws. Use long long, or long in Java.",
        instead: "N does not fit. With cin, this is the pile that it plays with instead.",
      },
    },
  },
  {
    story:
      "한 풀이 글에는 한 줄짜리 정답에 이르기까지 이 세 실수가 모두 나와요. 작은 N은 쉬워 보여서 2를 놓치고, DP 표는 맞지만 10^12까지 못 채워요. 표에서 홀수면 이긴다는 걸 알아내도, N을 64비트로 읽기 전에는 틀려요.",
    known: {
      "two-stones": {
        name: "3개 이하면 무조건 SK",
        why: "돌은 1개나 3개만 가져갈 수 있어요. 2개일 때 상근이는 1개를 가져가고 마지막 돌을 내줘야 해요. N = 2에서만 틀려요.",
        instead: "상근이가 2개를 한꺼번에 가져가요.",
      },
      "table-too-small": {
        name: "N까지 배열이나 반복문으로 계산",
        why: "N은 10^12까지라서 배열도 반복문도 감당할 수 없어요. 앞의 몇 칸만 채워 보고 반복되는 주기를 이용하세요.",
        instead: "한 칸씩 채워 나가다가 N에 한참 못 미쳐 메모리나 시간이 바닥나요.",
      },
      int32: {
        name: "N을 int로 입력받음",
        why: "int는 2,147,483,647까지예요. 넘으면 cin은 최댓값으로 자르고, scanf는 오버플로가 나고, Java는 예외를 던져요. long long(Java는 long)을 쓰세요.",
        instead: "N이 int에 안 들어가요. cin이라면 이 개수로 게임을 해요.",
      },
    },
  },
);
