/** What the browser's Back closes in this tab: a recording, and under it a program that is visiting the editor. */

import { effect } from "@preact/signals";
import { detours } from "../state/detours";
import { select } from "../state/view";
import { isTableShown } from "./class/state";
import { dismissVisitor, puzzle, visitor } from "./draft";
import { leaveWatch } from "./run/RunBox";
import { watched } from "./watch/state";

const isOnCode = select((view) => view.tab === "check" && !view.mistake);

effect(() => {
  const open: (() => void)[] = [];
  if (isOnCode.value && !isTableShown.value) {
    if (visitor.value) open.push(visitor.value.back?.go ?? dismissVisitor);
    if (watched.value?.job.puzzle === puzzle.value) open.push(() => leaveWatch("watch"));
  }
  detours.value = open;
});
