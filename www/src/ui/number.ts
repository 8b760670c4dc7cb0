import { bilingual, grouped } from "./language";

export type NumberFault = "unfinished" | "notANumber" | "notWhole" | "outOfRange";

/** A whole number as people type it: perhaps full-width, signed, or with commas between the thousands. */
export function readWhole(typed: string, min: number, max: number): number | NumberFault {
  const text = typed.normalize("NFKC").trim().replace("−", "-");
  if (/^[+-]?$/.test(text)) return "unfinished";
  if (/^[+-]?(\d[\d,]*\.\d*|\.\d+)$/.test(text)) return "notWhole";
  if (!/^[+-]?(\d+|\d{1,3}(,\d{3})+)$/.test(text)) return "notANumber";
  const value = Number(text.replaceAll(",", ""));
  // Adding 0 turns −0 into 0.
  return value >= min && value <= max ? value + 0 : "outOfRange";
}

export const faultWords = bilingual(
  {
    notANumber: (typed: string): string => `“${typed}” is not a number.`,
    notWhole: (typed: string): string => `${typed} is not a whole number.`,
    outOfRange: (typed: string, min: number, max: number): string =>
      `${typed} is not from ${grouped(min)} to ${grouped(max)}.`,
    kept: (value: number): string => `It stays ${grouped(value)}.`,
  },
  {
    notANumber: (typed) => `숫자가 아니에요: “${typed}”.`,
    notWhole: (typed) => `정수가 아니에요: ${typed}.`,
    outOfRange: (typed, min, max) => `범위(${grouped(min)}~${grouped(max)})를 벗어나요: ${typed}.`,
    kept: (value) => `원래 값(${grouped(value)})을 그대로 둘게요.`,
  },
);
