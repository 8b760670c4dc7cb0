// Mafia: try every victim each night, and undo each death afterwards. A day leaves no choice.
const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers.shift();
const guilt = numbers.splice(0, n);
const R = guilt.map(() => numbers.splice(0, n));
const eunjin = numbers.shift();
const dead = Array(n).fill(false);

// The most nights that Eunjin can still see, with `alive` players left.
function best(alive) {
  if (dead[eunjin] || alive === 1) return 0;

  if (alive % 2 === 1) {
    // Day. Only a higher guilt displaces the accused, so a tie goes to the lowest number.
    let accused = -1;
    for (let i = 0; i < n; i++) {
      if (!dead[i] && (accused < 0 || guilt[i] > guilt[accused])) accused = i;
    }
    dead[accused] = true;
    const nights = best(alive - 1);
    dead[accused] = false;
    return nights;
  }

  // Night. Nothing beats lasting to the end, so the search stops there.
  let most = 0;
  for (let victim = 0; victim < n && most < alive / 2; victim++) {
    if (dead[victim] || victim === eunjin) continue;
    dead[victim] = true;
    for (let i = 0; i < n; i++) guilt[i] += R[victim][i];
    most = Math.max(most, 1 + best(alive - 1));
    for (let i = 0; i < n; i++) guilt[i] -= R[victim][i];
    dead[victim] = false;
  }
  return most;
}

console.log(best(n));
