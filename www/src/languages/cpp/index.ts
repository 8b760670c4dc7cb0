import type { Runnable } from "../common/description";
import { prepare, warm } from "./runtime";

export const cpp: Runnable = {
  name: "C++",
  sign: { pattern: /^\s*#\s*include\s*<(\w+|bits\/.*)>|\busing namespace\b|\bstd::/m, strength: 4 },
  editorMode: () => import("@codemirror/lang-cpp").then(({ cpp }) => cpp()),
  command: "./a.out",
  errors: {
    line: /main\.c(?:pp)?:(\d+):\d+: (?:fatal error|error|warning: non-void)/,
    gists: [/warning: non-void.*/, /error: .*/],
    trap: /^RuntimeError/,
  },
  msPerCall: 0.005,
  downloadBytes: RUNTIMES.cpp?.bytes,
  warm,
  prepare: (submission) => prepare(submission, { isCpp: true }),
};

export const c: Runnable = {
  ...cpp,
  name: "C",
  sign: { pattern: /^\s*#\s*include\b/m, strength: 3 },
  prepare: (submission) => prepare(submission, { isCpp: false }),
};
