import type { Description } from "./description";

/** The numbers of the lines that could have printed something, for when the runtime cannot tell which did. */
export function printingLines({ prints }: Description, source: string): number[] {
  const isComment = /^\s*(\/\/|\/?\*|#(?!\s*define))/;
  return source.split("\n").flatMap((line, index) => (prints?.test(line) && !isComment.test(line) ? [index + 1] : []));
}
