/** Compiles C and C++ to wasm, as nearly as it can in the way that the judge's GCC would. */

import type { Command } from "@yowasp/clang";
import { expose } from "comlink";
import type { Listener } from "../../engine/api";
import type { HostedRuntime } from "../common/manifest";
import { type CaseResult, type Caveat, MOST_MEMORY } from "../common/protocol";
import { unpack } from "../common/unpack";
import everything from "./include/bits/stdc++.h?raw";
import gcc from "./include/gcc.h?raw";
import gets from "./include/gets.h?raw";
import throwing from "./include/throw.h?raw";
import { widen } from "./widen";

const FLAGS = [
  ...["-O2", "-DONLINE_JUDGE", "-DBOJ", "-isystem", "include", "-fno-color-diagnostics", "-ferror-limit=5"],
  // Errors to Clang, but only warnings to GCC.
  ...["c++11-narrowing", "register", "implicit-int", "implicit-function-declaration", "int-conversion"]
    .concat("incompatible-pointer-types", "return-mismatch", "reserved-user-defined-literal")
    .map((warning) => `-Wno-${warning}`),
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks"],
  // With the stack first, running out of it traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${64 << 20},--max-memory=${MOST_MEMORY}`,
];
const C = ["-std=gnu11", "-lc-printscan-long-double"];
const CPP = [
  "-std=gnu++17",
  "-fno-exceptions",
  "-include",
  "include/gcc.h",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
];

/** A complaint of the compiler's, and the flags to try again with. */
type Retry = [RegExp, string[]];

const GETS: Retry = [/undefined symbol: gets|undeclared identifier 'gets'/, ["-include", "include/gets.h"]];
/** The judge offers several standards, and has exceptions. */
const CPP_RETRIES: Retry[] = [
  [
    /with exceptions disabled/,
    ["-fcxx-exceptions", "-fexceptions", "-fignore-exceptions", "-include", "include/throw.h"],
  ],
  [/is ambiguous/, ["-std=gnu++14", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-include", "string"]],
  [
    /no (member|template|type) named|undeclared identifier '(ranges|views|popcount)'|'auto' not allowed/,
    ["-std=gnu++20"],
  ],
];
const UNSUPPORTED = /'(ext|bits|sys)\/.*' file not found|variable-sized object may not be initialized/;

export type Compiled = { module: WebAssembly.Module; caveat?: Caveat; warning: string } | { refusal: CaseResult };

let clang: Record<"clang" | "clang++", Command> | undefined;

interface Attempt {
  wasm?: Uint8Array;
  log: string;
}

async function attempt(source: string, isCpp: boolean, extra: string[]): Promise<Attempt> {
  const name = isCpp ? "main.cpp" : "main.c";
  const include = { bits: { "stdc++.h": everything }, "gcc.h": gcc, "gets.h": gets, "throw.h": throwing };
  // libc++ has a __gcd of its own, which takes only unsigned numbers.
  const files = { [name]: source.replace(/\b__gcd\b/g, isCpp ? "gcc_gcd" : "$&"), include };
  const decoder = new TextDecoder();
  let log = "";
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  try {
    const flags = [name, "-o", "main.wasm", ...FLAGS, ...(isCpp ? CPP : C), ...extra];
    const options = { stderr, stdout: stderr, decodeASCII: false, fetchProgress() {} };
    const built = await clang?.[isCpp ? "clang++" : "clang"](flags, files, options);
    return { wasm: built?.["main.wasm"] as Uint8Array, log };
  } catch (error) {
    // An exit code means that the program is at fault. Anything else is the compiler's own failure.
    if (error instanceof Error && "code" in error) return { log };
    throw error;
  }
}

/** libc++'s <iostream> brings std::array along and GCC's does not, so there a global may have that name. */
function withoutClashes(source: string): string {
  return /<array>|<bits\/|\barray\s*</.test(source) ? source : source.replace(/\barray\b/g, "array_");
}

async function build(source: string, isCpp: boolean): Promise<Attempt> {
  const extra: string[] = [];
  const unclashed = isCpp ? withoutClashes(source) : source;
  let result = await attempt(unclashed, isCpp, extra);
  for (const [symptom, flags] of isCpp ? [GETS, ...CPP_RETRIES] : [GETS]) {
    if (result.wasm || !symptom.test(result.log)) continue;
    extra.push(...flags);
    result = await attempt(unclashed, isCpp, extra);
  }
  if (result.wasm || isCpp) return result;
  // Much that looks like C, with only <stdio.h> at its top, is submitted as C++.
  const asCpp = await build(source, true);
  return asCpp.wasm ? asCpp : result;
}

const compiler = {
  async load(runtime: HostedRuntime, progress: Listener): Promise<void> {
    if (clang) return;
    await unpack(runtime, progress);
    clang = (await import(/* @vite-ignore */ `${runtime.folder}clang.js`)).commands;
  },

  async compile(source: string, isCpp: boolean, hasWideInput: boolean): Promise<Compiled> {
    // The widest version that compiles. If none does, the message is about the text as it was written.
    const versions = [...new Set([widen(source, hasWideInput), widen(source, false), source])];
    let log = "";
    for (const version of versions) {
      const result = await build(version, isCpp);
      log = result.log;
      if (!result.wasm) continue;
      const isDoubtful = version !== versions[0] || (version !== source && log.includes("[-Wformat]"));
      // Falling off the end of a function often works unoptimised, and crashes on the judge.
      const warning = /^.*warning: non-void function.*/m.exec(log)?.[0] ?? "";
      return {
        warning,
        module: await WebAssembly.compile(result.wasm.slice()),
        caveat: isDoubtful ? "narrow" : undefined,
      };
    }
    if (/maximum memory too small|array is too large/.test(log))
      return { refusal: { outcome: { kind: "askedTooMuch" } } };
    const caveat = UNSUPPORTED.test(log) ? "unsupported" : undefined;
    return { refusal: { outcome: { kind: "notCompiled", text: log }, caveat } };
  },
};

export type Compiler = typeof compiler;
expose(compiler);
