/** What the engine makes of the text. */

import { computed, signal } from "@preact/signals";
import type { Input } from "malpan";
import type { Game, Refusal } from "../engine/api";
import { quick } from "../engine/thread";
import { useWork } from "../engine/work";
import { game } from "./view";

const lastGood = signal<{ game: Game; input: Input } | undefined>(undefined);
const lastRefusal = signal<{ game: Game; refusal: Refusal } | undefined>(undefined);

/** The current game, once it is known to be valid. */
export const validGame = computed(() => (lastGood.value?.game === game.value ? game.value : undefined));

/** This puzzle's last valid input: while the text is bad, it stays on screen, dimmed. */
export const input = computed(() =>
  lastGood.value?.game.puzzle === game.value.puzzle ? lastGood.value.input : undefined,
);

export const refusal = computed(() =>
  lastRefusal.value?.game.puzzle === game.value.puzzle ? lastRefusal.value.refusal : undefined,
);

export function useReader(): void {
  useWork(async (abort) => {
    const asked = game.value;
    const reply = await quick.run(async (engine) => engine.read(asked), abort);
    if ("input" in reply) lastGood.value = { game: asked, input: reply.input };
    lastRefusal.value = "refusal" in reply ? { game: asked, refusal: reply.refusal } : undefined;
  });
}
