import { expect, test } from "vitest";
import { guessLanguage, languages } from "../../src/languages";
import { findFault } from "../../src/languages/common/fault";

test.each([
  ["#include <stdio.h>\nint main() { print(1); }", "c"],
  ["#include <stdio.h>\n#include <vector>", "cpp"],
  ["#include <bits/stdc++.h>", "cpp"],
  ["const print = console.log;\nprint(1);", "javascript"],
  ["print(input())", "python"],
  ["# include this piece\nprint(input())", "python"],
  ["# like std::max, using namespace std;\nprint(input())", "python"],
  ["#include <stdio.h>\nbool used[33];", "cpp"],
  ["#include <stdio.h>\n#include <stdbool.h>\nbool used[33];", "c"],
  ['#include "stdafx.h"', "c"],
  ["class Main { public static void main(String[] a) { System.out.print(1); } }", "java"],
  ["package main;\r\nimport java.util.*;\r\nclass 윷 { static public void main(String... a) {} }", "java"],
  ["import java.util.*;\nfun main() { print(1) }", "other"],
  ["class P { static void Main(string[] a) {} }", "other"],
  ["package main\r\nfunc main() {}", "other"],
  ["print(1)  # like System.out.println", "python"],
  ["use std::io;\nfn main() {}", "other"],
  ["x = 1", undefined],
])("%j is taken for %s", (source, language) => {
  expect(guessLanguage(source)).toBe(language);
});

test.each([
  ["cpp", "main.cpp:2:5: warning: unused\nmain.cpp:7:8: error: no 'm'\n", { line: 7, gist: "error: no 'm'" }],
  ["c", "main.c:4: runtime error: division by zero", { line: 4, gist: "runtime error: division by zero" }],
  ["cpp", "main.cpp: runtime error: unreachable", undefined],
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
  ["java", "Main.java:3: error: ';' expected\n  int a\n       ^\n", { line: 3, gist: "error: ';' expected" }],
  [
    "java",
    "java.lang.ArithmeticException: / by zero\n\tat Main.go(Main.java:7)\n\tat Main.main(Main.java:2)\n",
    { line: 7, gist: "ArithmeticException: / by zero" },
  ],
  [
    "java",
    "java.lang.ExceptionInInitializerError\nCaused by: java.lang.NullPointerException\n\tat Main.<clinit>(Main.java:2)",
    { line: 2, gist: "NullPointerException" },
  ],
] as const)("the fault in a message of %s: %j", (language, message, fault) => {
  expect(findFault(languages[language].errors, message)).toEqual(fault);
});
