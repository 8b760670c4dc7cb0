// Stones: a move takes 1 or 3, both odd, so every move flips the parity of the pile.
// The pile ends at 0, which is even: the first player makes the last move exactly when N is odd.

// N is at most 10^12, and a Number is exact up to 2^53.
const n = Number(require("node:fs").readFileSync(0, "utf8"));
console.log(n % 2 === 1 ? "SK" : "CY");
