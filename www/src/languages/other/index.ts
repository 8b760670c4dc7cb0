import type { Description } from "../common/description";

/** C#, Kotlin, Rust, Go and Swift are recognised, so that they can be sent to the command line. */
export const other: Description = {
  sign: {
    pattern: /static\s+void\s+Main\s*\((?!\s*String)|\b(fun|fn) main\s*\(|^package main\s*$|^import Foundation/m,
    strength: 6,
  },
  // Near enough for any language with braces.
  editorMode: () => import("@codemirror/lang-cpp").then(({ cpp }) => cpp()),
  command: "./main",
};
