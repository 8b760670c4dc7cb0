/** How much room there is, and what a small screen is showing. None of it belongs in a link. */

import { computed, signal } from "@preact/signals";
import { view } from "./view";

const small = matchMedia("(width < 1000px), (height < 520px)");
const isSmall = signal(small.matches);
small.addEventListener("change", () => (isSmall.value = small.matches));

/** Whether panels take turns in one place and are sized for fingers. The style sheets know it as `.compact`. */
export const isCompact = computed(() => isSmall.value || view.value.embed);

/** On a compact screen, whether the input panel has the place of the tab. */
export const isInputOpen = signal(false);
