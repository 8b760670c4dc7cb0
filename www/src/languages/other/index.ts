import type { Description } from "../common/description";

/** Java, C#, Kotlin, Rust, Go and Swift are recognised, so that they can be sent to the command line. */
export const other: Description = {
  sign: {
    pattern: /static\s+void\s+[mM]ain|\bfun main\s*\(|\bfn main\s*\(|^package main|^import (java|Foundation)/m,
    strength: 5,
  },
  // Near enough for any language with braces.
  editorMode: () => import("@codemirror/lang-cpp").then(({ cpp }) => cpp()),
  command: "java Main",
};
