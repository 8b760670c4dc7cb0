import { answer, button, expect, link, test, text } from "./page";
import { check, program, start, verdict, write } from "./programs";

test.setTimeout(600_000);

/** Each row is a program for stones and its verdict. */
async function checkAll(page, rows) {
  for (const [source, expected] of rows) {
    const found = await check(page, "stones", source);
    expect.soft(found, `${source}\n${await page.locator("section.result").textContent()}`).toBe(expected);
  }
}

const cpp = (body, top = "") => `#include <iostream>\nusing namespace std;\n${top}\nint main() {\n${body}\n}\n`;
const PARITY = 'cout << (n % 2 ? "SK" : "CY");';

test("C and C++: right programs pass, as they were written", async ({ page }) => {
  expect(await check(page, "yut", program("yut.cpp"))).toBe("passed");
  expect(await check(page, "mafia", program("mafia.c"))).toBe("passed");
  const deep = "int depth(int n) { volatile char room[200] = {1}; return n ? depth(n - 1) + room[0] : 0; }";
  await checkAll(page, [
    [program("stones.cpp"), "passed"],
    [cpp(`size_t n; cin >> n; ${PARITY}`), "passed"],
    [
      cpp(
        `string s; cin >> s; try { unsigned long n = stoul(s); ${PARITY} } catch (exception &e) { cerr << e.what(); }`,
      ),
      "passed",
    ],
    [
      cpp(
        `long long n; cin >> n; map[0] = size = __gcd(2, 4) + __lg(2); ${PARITY}`,
        "#include <vector>\n#include <algorithm>\nint map[33], size, array[3];",
      ),
      "passed",
    ],
    [cpp(`long n; cin >> n; if (depth(5000) == 5000) ${PARITY}`, deep), "passed"],
    [
      '#include <stdio.h>\n#include <string.h>\nint main() {\n  char s[20];\n  gets(s);\n  puts(s[strlen(s) - 1] % 2 ? "SK" : "CY");\n}',
      "passed",
    ],
    [
      '#include <stdio.h>\nvoid read(long &n) { scanf("%ld", &n); }\nint main() { long n; read(n); bool odd = n % 2; puts(odd ? "SK" : "CY"); }',
      "passed",
    ],
    ['#include <stdio.h>\nmain() { long n; scanf("%ld", &n); puts(n & 1L ? "SK" : "CY"); }', "passed"],
  ]);
});

test("C and C++: wrong programs get their verdicts", async ({ page }) => {
  expect(await check(page, "mafia", program("mafia.c", "memo-alive-only"))).toBe("wrong-answer memo-alive-only");
  expect(await check(page, "mafia", program("mafia.c", "wrong-tie"))).toBe("wrong-answer wrong-tie");
  await checkAll(page, [
    [program("stones.cpp", "int32"), "wrong-answer int32"],
    [program("stones.cpp", "table-too-small"), "crash table-too-small"],
    [cpp("long long n; cin >> n; cout << dp[n];", "bool dp[1000000000001];"), "memory-limit table-too-small"],
    [cpp(`freopen("input.txt", "r", stdin); long long n; cin >> n; ${PARITY}`), "local-file"],
    [cpp("for (volatile int i = 1; i;) {}"), "timeout"],
    [cpp('for (;;) cout << "again" << endl;'), "output-limit"],
    [cpp("while (cin) last = new char[1 << 26];", "char *volatile last;"), "memory-limit"],
    [cpp("throw 1;"), "undecided"],
    [cpp("long n;\ncin >> m;"), "compile-error"],
  ]);
  await expect(page.locator(".fault-line")).toHaveText("cin >> m;");
  await expect(page.locator(".fault-message")).toContainText("undeclared identifier 'm'");
});

test("Python", async ({ page }) => {
  expect(await check(page, "mafia", program("mafia.py"))).toBe("passed");
  const parity = 'print("SK" if n % 2 else "CY")';
  const leaky =
    "import math, builtins\nassert not hasattr(math, 'seen') and len('a') == 1\nmath.seen = builtins.len = 0";
  const deep =
    "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef down(n): return n and down(n - 1)\ndown(20000)";
  await checkAll(page, [
    [`${leaky}\nn = int(input())\n${parity}`, "passed"],
    [
      `${deep}\nn = int(sys.stdin.buffer.readline())\nif n:\n\u00a0\u00a0${parity}\n\u00a0\u00a0quit()\nprint(0)`,
      "passed",
    ],
    ["import os\nn = int(os.read(0, os.fstat(0).st_size))\nos.write(1, b'SK' if n % 2 else b'CY')", "passed"],
    ['n = int(input())\nprint("SK" if n <= 3 or n % 2 else "CY")', "wrong-answer two-stones"],
    [`n = int(input())\nwin = [False] * (n + 1)\n${parity}`, "memory-limit table-too-small"],
    [`win = [False] * (10**12 + 1)\nn = int(input())\n${parity}`, "memory-limit table-too-small"],
    [`n = int(input())\n1 // (n <= 1000)\n${parity}`, "crash"],
    ["all = []\nwhile True: all.append(bytearray(1 << 26))\nprint(1)", "memory-limit"],
    [`n = int(input())\nprint("n =", n)\n${parity}`, "unreadable-output"],
    [`import sys\nsys.stdin = open("input.txt")\nn = int(input())\n${parity}`, "local-file"],
    ["n = input()\nwhile True: pass", "timeout"],
    ["while True: print(1)", "output-limit"],
    ["n = input()\nprint(n % 2)", "crash"],
    ["n = input()\nif n\n  print(n)", "compile-error"],
  ]);
  await expect(page.locator(".fault-line")).toHaveText("if n");
});

test("JavaScript", async ({ page }) => {
  expect(await check(page, "mafia", program("mafia.js"))).toBe("passed");
  const parity = 'console.log(n % 2 ? "SK" : "CY");';
  const read = 'n = +require("fs").readFileSync(0, "utf8");';
  await checkAll(page, [
    [program("stones.js"), "passed"],
    [
      `if (globalThis.n) throw 1;\n${read}\nconst down = (k) => k && down(k - 1) + 1;\ndown(4000);\n${parity}`,
      "passed",
    ],
    [
      `const rl = require("readline").createInterface({ input: process.stdin });\n(async () => { for await (const n of rl) ${parity} })();`,
      "passed",
    ],
    [`let n = "";\nprocess.stdin.on("data", (c) => (n += c)).on("end", () => { ${parity} });`, "passed"],
    [`import { readFileSync } from "node:fs";\nconst n = readFileSync("./dev/stdin").toString();\n${parity}`, "passed"],
    [`const n = require("fs").readFileSync("input.txt");\n${parity}`, "local-file"],
    [`${read}\nconst down = (k) => k && down(k - 1) + 1;\n(async () => { down(4000); ${parity} null.x; })();`, "crash"],
    ["for (;;);\nconsole.log(1);", "timeout"],
    ["for (;;) try { console.log(1); } catch {}", "output-limit"],
    ["const all = [];\nfor (;;) all.push(new ArrayBuffer(1 << 26));\nconsole.log(1);", "memory-limit"],
    [`${read}\nconst win = new Uint8Array(1e9);\n${parity}`, "memory-limit table-too-small"],
    ["const down = () => down() + 1;\nconsole.log(down());", "undecided"],
    ["let n;\nconsole.log(n +);", "compile-error"],
  ]);
  await expect(page.locator(".fault-line")).toHaveText("console.log(n +);");
});

test("a failure is drawn, and opens in the other tabs", async ({ page }) => {
  expect(await check(page, "yut", program("yut.cpp", "blocked-passes"))).toBe("wrong-answer blocked-passes");
  await expect(page.locator(".parted")).toContainText("cannot move");
  await button(page, "The right line").click();
  await expect(page.locator(".one-game")).toContainText("The game ends with");
  const input = await page.getByTestId("counter-example").textContent();
  const expected = await page.locator(".versus .right dd").textContent();
  await button(page, "Open in Play").click();
  await expect(text(page)).toHaveValue(input);
  await expect(answer(page)).toHaveText(expected);
});

test("a stopped run says how many passed; the draft survives a reload and stays out of the address", async ({
  page,
}) => {
  await start(page, "yut", program("yut.py"));
  await expect(page.locator(".progress")).toContainText(/[1-9]\d* of 300/, { timeout: 120_000 });
  await button(page, "Stop").click();
  await expect(verdict(page)).toHaveText(/^Stopped after [1-9]\d* cases/);
  expect(page.url()).not.toContain("import");
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText("from functools import lru_cache");
  await expect(page.getByLabel("Language")).toHaveValue("python");
  await expect(verdict(page)).toHaveCount(0);
});

test("the editor colours a program in the chosen language", async ({ page }) => {
  await page.goto(link("yut", { tab: "check" }));
  await write(page, "def f(): pass");
  await expect(page.locator(".tok-keyword")).toHaveText(["def", "pass"]);
  await page.getByLabel("Language").selectOption("javascript");
  await expect(page.locator(".tok-keyword")).toHaveCount(0);
  await write(page, "let n;");
  await expect(page.locator(".tok-keyword")).toHaveText(["let"]);
});

test("Kotlin is sent to the command line", async ({ page }) => {
  await page.goto(link("mafia", { tab: "check" }));
  await write(page, "fun main() {}");
  await expect(page.locator(".command input").first()).toHaveValue("malpan check mafia -- ./main");
});
