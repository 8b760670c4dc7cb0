import type { Kind } from "malpan";

export const groups: Record<"refused" | "cut", Kind[]> = {
  refused: ["blocked", "gone"],
  cut: ["symmetry", "memo", "bound", "earlyStop"],
};
