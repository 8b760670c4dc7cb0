const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const n = BigInt(require("fs").readFileSync(path).toString().trim());
console.log(n % 2n ? "SK" : "CY");
