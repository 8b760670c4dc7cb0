// Dice yut: give each roll to each piece in turn, and undo the move afterwards.

// Some scores appear twice, so squares go by number: 0 is the start and 1 to 20 the outer track.
// 21 to 23 lead in from 10, 24 and 25 from 20, 26 to 28 from 30, and 29 to 31 are the shared 25, 30, 35.
const FINISH = 32;
const OUTER = [...Array(21).keys()];
const SCORE = [...OUTER.map((square) => 2 * square), 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0];
const RED = [...OUTER.slice(1), FINISH, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, FINISH];
const BLUE = { 5: 21, 10: 24, 15: 26 };

const rolls = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const pieces = [0, 0, 0, 0];

function landing(from, roll) {
  // Only the first hop of a move can take a blue arrow.
  let square = BLUE[from] ?? RED[from];
  for (let hop = 1; hop < roll; hop++) square = RED[square];
  return square;
}

// The most that the rolls from `turn` on can earn.
function best(turn) {
  if (turn === 10) return 0;
  let most = 0;
  for (let piece = 0; piece < 4; piece++) {
    const from = pieces[piece];
    if (from === FINISH) continue;
    const to = landing(from, rolls[turn]);
    // Only the finish holds more than one piece.
    if (to !== FINISH && pieces.includes(to)) continue;
    pieces[piece] = to;
    most = Math.max(most, SCORE[to] + best(turn + 1));
    pieces[piece] = from;
  }
  return most;
}

console.log(best(0));
