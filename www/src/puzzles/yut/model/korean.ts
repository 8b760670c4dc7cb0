/** Each line of a comment in this folder's programs, in Korean. */
export const korean = {
  "Dice yut: give each roll to each piece in turn, and undo the move afterwards.":
    "주사위 윷놀이: 주사위 눈마다 네 말을 하나씩 움직여 보고, 돌아오면 제자리로 되돌린다.",
  "Some scores appear twice, so squares go by number: 0 is the start and 1 to 20 the outer track.":
    "점수가 같은 칸이 있어서 칸마다 번호를 붙인다. 0은 시작, 1~20은 바깥 길이다.",
  "21 to 23 lead in from 10, 24 and 25 from 20, 26 to 28 from 30, and 29 to 31 are the shared 25, 30, 35.":
    "21~23은 10점, 24~25는 20점, 26~28은 30점 칸의 지름길, 29~31은 함께 쓰는 25, 30, 35점 칸이다.",
  "Only the first hop of a move can take a blue arrow.": "파란 화살표는 이동의 첫 걸음에서만 탄다.",
  "The most that the rolls from `turn` on can earn.": "`turn`번째부터 남은 주사위로 얻을 수 있는 최고 점수.",
  "Only the finish holds more than one piece.": "말이 겹칠 수 있는 곳은 도착 칸뿐이다.",
};
