/** The explorer, over the recording that is open. It outlives recordings, so that speed and breakpoints are kept. */

import { computed, signal } from "@preact/signals";
import type { Branch, Goal, Moment } from "malpan-watch/malpan_watch.js";
import { goTo } from "../../explorer/moves";
import type { Kind, Source } from "../../explorer/source";
import { createExplorer } from "../../explorer/state";
import { type Call, type Frame, guideTo } from "./guide";
import type { Recorded } from "./record";
import { step, trail, watched } from "./state";

/** The recording whose worker has failed. */
export const lost = signal<Recorded | undefined>(undefined);

const callOf = (branch: Branch): Call => ({ ...branch, step: branch.call.step, children: branch.children.map(callOf) });

function frameOf(moment: Moment, recorded: Recorded): Frame {
  const stack = moment.stack.map((running) => ({ ...running, step: running.call.step }));
  return { ...moment, stack, recorded };
}

function goalOf(kinds: Kind[]): Goal {
  const [first] = kinds;
  return first === "leaf" || first === "print" ? first : { lines: kinds.map(Number) };
}

function sourceOf(recorded: Recorded): Source<Frame, Call> {
  const { thread, steps, answer } = recorded;
  const bests = answer?.marks ?? [];
  function giveUp(): never {
    if (watched.peek() === recorded) lost.value = recorded;
    throw new DOMException("The recording is gone.", "AbortError");
  }
  return {
    count: signal({ steps, status: "complete", bests }),
    async read(at, opened) {
      const { moment, root } = await thread.run((api) => api.read(at, opened)).catch(giveUp);
      return { frame: frameOf(moment, recorded), root: callOf(root) };
    },
    async seek(from, direction, goal) {
      const isForward = direction === "forward";
      if (typeof goal !== "string" && goal.kinds[0] === "best") {
        return (isForward ? bests.find((mark) => mark.step > from) : bests.findLast((mark) => mark.step < from))?.step;
      }
      const wanted = typeof goal === "string" ? goal : goalOf(goal.kinds);
      return thread.run((api) => api.seek(from, isForward, wanted)).catch(giveUp);
    },
    ticksPerStep: 1,
  };
}

export const explorer = createExplorer<Frame, Call>({
  source: computed(() => watched.value && sourceOf(watched.value)),
  cursor: { step, moveTo: (target) => (step.value = target), onMissing() {} },
  guide: computed(() => guideTo(watched.value)),
});

/** The place that a suspect speaks of, while one of its two steps is shown. */
export const suspected = computed(() => {
  const { recorded, step: at } = explorer.frame.value ?? {};
  return recorded?.suspects.find((suspect) => suspect.step === at || suspect.setStep === at)?.path;
});

/** Goes to the step that answers a question, and remembers where it was asked. */
export function follow(target: number): void {
  if (target !== step.peek()) trail.value = [...trail.peek(), step.peek()];
  goTo(explorer, target);
}

export function goBack(): void {
  const target = trail.peek().at(-1);
  trail.value = trail.peek().slice(0, -1);
  if (target !== undefined) goTo(explorer, target);
}
