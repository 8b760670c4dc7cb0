import { bilingual } from "../../ui/language";
import type { Rules, Variants } from "../types";
import { OFFICIAL_MOVES } from "./presets";

const listed = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

export const variants: Variants = {
  official: { moves: OFFICIAL_MOVES, lastStoneLoses: false },
  describe: bilingual(
    ({ moves, lastStoneLoses }: Rules) => listed(lastStoneLoses && "Last loses", moves && `Take ${moves.join(", ")}`),
    ({ moves, lastStoneLoses }) => listed(lastStoneLoses && "마지막 돌 패배", moves && `${moves.join(", ")}개씩`),
  ),
};
