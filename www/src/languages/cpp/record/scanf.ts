/** How much `scanf` writes through each of its pointers. The format decides that, whatever they point at. */

const CONVERSION = /%(\*?)(\d*)([hlLjzt]*)(\[\^?.[^\]]*\]|.)/gs;
const INTEGER_SIZES: Record<string, number> = { hh: 1, h: 2, ll: 8, L: 8, j: 8 };
const FLOAT_SIZES: Record<string, number> = { l: 8, L: 16 };

/** In bytes, or as far as a string's end. `index` counts the pointers, and `scanned` is what the call returned. */
export function sizeScanned(format: string, index: number, scanned: number): number | "text" {
  const conversions = [...format.matchAll(CONVERSION)].filter(([, skip, , , kind]) => !skip && kind !== "%");
  const [, , width, length = "", kind] = conversions[index] ?? [];
  // `%n` takes no input, and is not counted.
  const earlier = conversions.slice(0, index).filter(([, , , , other]) => other !== "n").length;
  if (!kind || (kind !== "n" && earlier >= scanned)) return 0;
  if (kind === "s" || kind.startsWith("[")) return "text";
  if (kind === "c") return Number(width || 1);
  return (/[aefg]/i.test(kind) ? FLOAT_SIZES : INTEGER_SIZES)[length] ?? 4;
}
