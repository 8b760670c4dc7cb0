/** Each line of a comment in this folder's programs, in Korean. */
export const korean = {
  "Mafia: try every victim each night, and undo each death afterwards. A day leaves no choice.":
    "마피아: 밤마다 한 명씩 죽여 보고, 돌아오면 되살린다. 낮에는 선택의 여지가 없다.",
  "Mafia: try every victim each night. A day leaves no choice.":
    "마피아: 밤마다 한 명씩 죽여 본다. 낮에는 선택의 여지가 없다.",
  "The most nights that Eunjin can still see, with `alive` players left.":
    "`alive`명이 남았을 때 은진이가 앞으로 버틸 수 있는 밤의 최대 횟수.",
  "Day. Only a higher guilt displaces the accused, so a tie goes to the lowest number.":
    "낮. 유죄 지수가 더 클 때만 후보를 바꾸므로, 같으면 번호가 가장 작은 사람이 뽑힌다.",
  "Night. Nothing beats lasting to the end, so the search stops there.":
    "밤. 끝까지 살아남는 것보다 나은 결과는 없으니, 그런 경우를 찾으면 탐색을 멈춘다.",
  "Sixteen players can take millions of calls, which is slow in Python, so answers are remembered.":
    "16명이면 호출이 수백만 번까지 늘어 파이썬으로는 느리므로, 구한 답을 저장해 둔다.",
  "Who is alive is not enough for a key: guilt depends on which of the dead were killed at night.":
    "생존자만으로는 키가 부족하다. 죽은 사람 중 누가 밤에 죽었는지에 따라 유죄 지수가 달라진다.",
  "The most nights that Eunjin can still see. `victims` has a bit for each player she has killed.":
    "은진이가 앞으로 버틸 수 있는 밤의 최대 횟수. `victims`는 은진이가 죽인 사람의 비트마스크다.",
  "Day. `max` takes the first of equals, so a tie goes to the lowest number.":
    "낮. `max`는 값이 같으면 앞의 것을 고르므로, 번호가 가장 작은 사람이 뽑힌다.",
  "Nothing beats lasting to the end.": "끝까지 살아남는 것보다 나은 결과는 없다.",
};
