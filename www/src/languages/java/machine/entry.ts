import { Flag, parseClass } from "./classfile/parse";
import type { Program } from "./link/loader";

const PUBLIC_STATIC = Flag.public | Flag.static;

/** The class to run: of those with a `main`, one called Main, or else the public one, or else the first. */
export function findEntry(program: Program): string | undefined {
  const candidates = [...program.values()]
    .map(parseClass)
    .filter(({ methods }) =>
      methods.some(
        ({ name, descriptor, flags }) =>
          name + descriptor === "main([Ljava/lang/String;)V" && (flags & PUBLIC_STATIC) === PUBLIC_STATIC,
      ),
    )
    .sort((a, b) => Number(a.name.includes("$")) - Number(b.name.includes("$")));
  const chosen =
    candidates.find(({ name }) => /(^|\/)Main$/.test(name)) ?? candidates.find(({ flags }) => flags & Flag.public);
  return (chosen ?? candidates[0])?.name;
}
