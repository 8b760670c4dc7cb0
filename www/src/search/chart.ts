import type { Count } from "../engine/api";
import { grouped } from "../ui/language";
import { words } from "./words";

/**
 * A row of the pruning chart, with its bar as a share of the longest. Only finished searches are compared: an
 * unfinished one's calls say how far it has got, not how many it needs.
 */
export function chartRow(count: Count | undefined, all: Count[]): { text: string; share: number } {
  if (count?.status !== "complete") return { text: words.value.unfinished[count?.status ?? "counting"], share: 0 };
  const finished = all.filter(({ status }) => status === "complete");
  return { text: grouped(count.calls), share: count.calls / Math.max(...finished.map(({ calls }) => calls)) };
}
