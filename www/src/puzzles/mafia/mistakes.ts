import { bilingual } from "../../ui/language";

export const mistakes = bilingual(
  {
    story: "The samples are small and forgiving: four of these mistakes pass them all.",
    known: {
      greedy: {
        name: "Always the least harmful victim",
        why: "Killing whoever raises Eunjin’s guilt least ignores what it does to everyone else, and who is left to be executed in her place. Try every victim.",
        instead: "It tries only this victim, who raises her guilt least, and the best game is lost.",
      },
      "night-first": {
        name: "The game always opens with a night",
        why: "Night and day follow from how many are alive. With an odd N, the game opens with a day.",
        instead: "It opens with a night, though an odd number is alive.",
      },
      "memo-alive-only": {
        name: "A memo on the living alone",
        why: "The same players can be alive with different guilt, because it matters who died by night and who by day. The key needs both sets.",
        instead:
          "It saw this position first. The same players are alive, so it skips the other, though the guilt differs.",
      },
      "day-changes-guilt": {
        name: "An execution changes guilt",
        why: "R applies only when Eunjin kills by night. After an execution, guilt stays as it is.",
        instead: "It also adds the executed player’s row of R to everyone’s guilt.",
      },
      "tie-to-highest": {
        name: "A tie executes the highest number",
        why: "On a tie the lowest number is executed. Going upwards, replace the maximum on > and not on ≥.",
        instead: "It executes the highest number in the tie.",
      },
      "one-based": {
        name: "Eunjin’s number is counted from 1",
        why: "Players are numbered from 0, and so is the last line of the input. Do not subtract 1.",
        instead: "It takes the player before her for Eunjin.",
      },
    },
  },
  {
    story: "예제가 작아서 실수가 잘 안 드러나요. 이 중 4가지는 예제를 모두 통과해요.",
    known: {
      greedy: {
        name: "내 지수가 덜 오르는 사람만 죽임(그리디)",
        why: "은진이의 유죄 지수만 보면 다른 사람들의 지수와, 대신 처형될 사람이 남는지를 놓쳐요. 모든 사람을 죽여 봐야 해요.",
        instead: "은진이의 지수가 가장 덜 오르는 이 사람만 죽여 보고, 최선의 수순을 놓쳐요.",
      },
      "night-first": {
        name: "무조건 밤부터 시작",
        why: "밤과 낮은 산 사람 수로 정해져요. N이 홀수면 낮부터 시작해요.",
        instead: "산 사람이 홀수인데도 밤부터 시작해요.",
      },
      "memo-alive-only": {
        name: "생존자만으로 방문 체크",
        why: "산 사람이 같아도 누가 밤에 죽고 누가 낮에 죽었는지에 따라 유죄 지수가 달라요. 키에 둘 다 넣어야 해요.",
        instead: "이 상태를 먼저 봤어요. 지수가 다른데도 산 사람이 같다고 다른 쪽을 건너뛰어요.",
      },
      "day-changes-guilt": {
        name: "낮에도 유죄 지수를 바꿈",
        why: "R은 밤에 은진이가 죽였을 때만 더해요. 낮에 처형할 때는 유죄 지수가 그대로예요.",
        instead: "처형된 사람의 R 행까지 모두의 유죄 지수에 더해요.",
      },
      "tie-to-highest": {
        name: "동점이면 큰 번호를 처형",
        why: "동점이면 번호가 가장 작은 사람이 처형돼요. 0번부터 훑을 때 ≥가 아니라 >로 비교해야 해요.",
        instead: "동점자 중 번호가 가장 큰 사람을 처형해요.",
      },
      "one-based": {
        name: "은진이의 번호에서 1을 뺌",
        why: "번호는 0번부터 시작하고, 입력의 마지막 줄도 마찬가지예요. 1을 빼면 안 돼요.",
        instead: "바로 앞 번호의 참가자를 은진이로 알아요.",
      },
    },
  },
);
