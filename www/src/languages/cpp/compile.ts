/** Compiles C and C++ to wasm, as nearly as it can in the way that the judge's GCC would. */

import type { CaseResult, Caveat } from "../common/protocol";
import { NOT_AN_ADDRESS } from "./checks";
import type { Program } from "./execute";
import { firstRecipe, mend } from "./mend";
import { RENAMED } from "./names";
import { codeOf, insertAt } from "./text";
import { type Attempt, fileName, type Recipe, type Toolchain } from "./toolchain";
import { findVisualStudio } from "./visual-studio";
import { widen } from "./widen";

export interface Compiled {
  program: Program;
  /** With its table of lines. */
  wasm: Uint8Array;
  file: string;
  caveat?: Caveat;
  /** The lines that work out a value which nothing uses. GCC drops such work, and any fault in it. */
  idleLines: number[];
}

const MOST_MENDS = 5;
const UNSUPPORTED =
  /'(ext|bits|sys|tr1)\/.*' file not found|intrin\.h:|variable-sized object may not|signature mismatch|main-return-type|WASI lacks|no signal support/;
const NO_ADDRESS =
  /^main\.c(?:pp)?:(\d+):(\d+): warning: format specifies type '(?!void)[^']*\*'.* has type '[^'*]*'(?: \(aka '[^'*]*'\))? \[-Wformat\]/gm;

type Built = Attempt & { recipe: Recipe };

async function buildMending(toolchain: Toolchain, source: string, isCpp: boolean): Promise<Built> {
  let recipe = firstRecipe(source, isCpp);
  for (let mends = 0; ; mends++) {
    const { wasm, log } = await toolchain.build(recipe);
    // The linker only warns of this, and leaves a trap in place of the call.
    const isSound = wasm && !log.includes("signature mismatch");
    const next = !isSound && mends < MOST_MENDS && mend(recipe, log);
    if (!next) return { wasm: isSound ? wasm : undefined, log, recipe };
    recipe = next;
  }
}

/** How far the compiler got. The linker comes after every line. */
const firstErrorLine = ({ log }: Attempt): number => Number(/:(\d+):\d+: (?:fatal )?error/.exec(log)?.[1] ?? Infinity);

/** Much that looks like C, with only <stdio.h> at its top, is submitted as C++. */
async function buildAsEither(toolchain: Toolchain, source: string, isCpp: boolean): Promise<Built> {
  const built = await buildMending(toolchain, source, isCpp);
  if (built.wasm || isCpp) return built;
  const asCpp = await buildMending(toolchain, source, true);
  return asCpp.wasm || firstErrorLine(asCpp) > firstErrorLine(built) ? asCpp : built;
}

/** `scanf("%d", n)` crashes on the judge, but here any small number is a good address. So it is made to crash. */
async function withAddressChecks(toolchain: Toolchain, { recipe, log }: Built): Promise<Attempt["wasm"]> {
  const places = [...log.matchAll(NO_ADDRESS)].map(([, line, column]) => [Number(line), Number(column)] as const);
  if (places.length === 0) return undefined;
  const check = `({ int fault(void) __asm__("${NOT_AN_ADDRESS}"); fault(); }) ? 0 : `;
  const source = places
    .sort((a, b) => b[1] - a[1])
    .reduce((text, [line, column]) => insertAt(text, line, column, check), recipe.source);
  return (await toolchain.build({ ...recipe, source })).wasm;
}

function refusal(source: string, log: string): CaseResult {
  if (/maximum memory too small|array is too large/.test(log)) return { outcome: { kind: "askedTooMuch" } };
  const remark = findVisualStudio(source, log);
  return {
    outcome: { kind: "notCompiled", text: log.replaceAll(RENAMED, "") },
    caveat: UNSUPPORTED.test(log) ? "unsupported" : undefined,
    remarks: remark ? [remark] : [],
  };
}

export async function compile(
  toolchain: Toolchain,
  source: string,
  isCpp: boolean,
  hasWideInput: boolean,
): Promise<Compiled | { refusal: CaseResult }> {
  // The widest version that compiles. If none does, the message is about the text as it was written.
  const versions = [...new Set([widen(source, hasWideInput), widen(source, false), source])];
  let log = "";
  for (const version of versions) {
    const built = await buildAsEither(toolchain, version, isCpp);
    log = built.log;
    if (!built.wasm) continue;
    const wasm = (await withAddressChecks(toolchain, built)) ?? built.wasm;
    const hasBadFormat = log.replace(NO_ADDRESS, "").includes("[-Wformat]");
    const code = codeOf(source);
    return {
      program: {
        module: await WebAssembly.compile(wasm),
        catches: /\bcatch\b/.test(code),
        takesAddresses: /(?<!&)&\s*(\(?\*|[\w.[\]]+(\[0\]|\.front\b))/.test(code),
        knowsStdin: /\bcin\b(?!\s*\(|\.tie|\.sync)|\b(w?scanf|wcin|getchar\w*|gets|read|stdin|fdopen)\b/.test(code),
      },
      wasm,
      file: fileName(built.recipe.isCpp),
      caveat: version !== versions[0] || (version !== source && hasBadFormat) ? "narrow" : undefined,
      idleLines: [...log.matchAll(/^main\.c(?:pp)?:(\d+):.*\[-Wunused-/gm)].map(([, line]) => Number(line)),
    };
  }
  return { refusal: refusal(source, log) };
}
