/** Each line of a comment in this folder's programs, in Korean. */
export const korean = {
  "Stones: a move takes 1 or 3, both odd, so every move flips the parity of the pile.":
    "돌 게임: 가져가는 1개와 3개가 모두 홀수라서, 차례마다 남은 돌의 홀짝이 바뀐다.",
  "The pile ends at 0, which is even: the first player makes the last move exactly when N is odd.":
    "끝날 때는 짝수인 0개가 남으므로, N이 홀수면 선공이, 짝수면 후공이 마지막 돌을 가져간다.",
  "Up to 10^12, which an int cannot hold.": "최대 10^12이라 int에는 담을 수 없다.",
  "N is at most 10^12, and a Number is exact up to 2^53.": "N은 최대 10^12이고, Number는 2^53까지 정확하다.",
};
