const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const lines = [];
rl.on("line", (line) => lines.push(line.split(" ").map(Number))).on("close", () => {
  const [[n], guilt] = lines;
  const [me] = lines[n + 2];
  const seen = new Set();
  let best = 0;
  function go(alive, victims, count, nights) {
    if (!((alive >> me) & 1) || count === 1) best = Math.max(best, nights);
    else if (count % 2) {
      let top = -1;
      for (let i = 0; i < n; i++) if ((alive >> i) & 1 && (top < 0 || guilt[i] > guilt[top])) top = i;
      go(alive ^ (1 << top), victims, count - 1, nights);
    } else if (!seen.has(alive * 65537 + victims)) {
      seen.add(alive * 65537 + victims);
      for (let i = 0; i < n && best < n >> 1; i++) {
        if (i === me || !((alive >> i) & 1)) continue;
        for (let j = 0; j < n; j++) guilt[j] += lines[i + 2][j];
        go(alive ^ (1 << i), victims | (1 << i), count - 1, nights + 1);
        for (let j = 0; j < n; j++) guilt[j] -= lines[i + 2][j];
      }
    }
  }
  go((1 << n) - 1, 0, n, 0);
  console.log(best);
  process.exit();
});
