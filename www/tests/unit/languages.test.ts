import { expect, test } from "vitest";
import { guessLanguage, languages } from "../../src/languages";
import { findFault } from "../../src/languages/common/fault";

test.each([
  ["#include <stdio.h>\nint main() { print(1); }", "c"],
  ["#include <stdio.h>\n#include <vector>", "cpp"],
  ["#include <bits/stdc++.h>", "cpp"],
  ["const print = console.log;\nprint(1);", "javascript"],
  ["print(input())", "python"],
  ["class Main { public static void main(String[] a) { System.out.print(1); } }", "other"],
  ["use std::io;\nfn main() {}", "other"],
  ["x = 1", undefined],
])("%j is taken for %s", (source, language) => {
  expect(guessLanguage(source)).toBe(language);
});

test.each([
  ["cpp", "main.cpp:2:5: warning: unused\nmain.cpp:7:8: error: no 'm'\n", { line: 7, gist: "error: no 'm'" }],
  [
    "c",
    "RuntimeError: unreachable\nmain.c:4:1: warning: non-void function",
    { line: 4, gist: "warning: non-void function" },
  ],
  ["cpp", "RuntimeError: unreachable", undefined],
  [
    "python",
    '  File "main.py", line 9, in <module>\n  File "main.py", line 3, in go\nIndexError: too far',
    { line: 3, gist: "IndexError: too far" },
  ],
  [
    "javascript",
    "TypeError: not a function\n    at go (main.js:2:4)\n    at main.js:8:1",
    { line: 2, gist: "TypeError: not a function" },
  ],
] as const)("the fault in a message of %s: %j", (language, message, fault) => {
  expect(findFault(languages[language].errors, message)).toEqual(fault);
});
