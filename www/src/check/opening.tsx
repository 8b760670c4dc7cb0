/** Files that are picked or dropped. One goes into the editor; several, or a folder, are a class. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { view, visit } from "../state/view";
import { takeSource } from "./CodeEditor";
import { hideTable, isTableShown, openClass } from "./class/state";
import { words } from "./class/words";
import { draft, showVisitor, visitor } from "./draft";
import { LARGEST_FILE, readSource } from "./source";
import { closeWatch } from "./watch/state";

export const wasTooLarge = signal(false);

async function openOne(file: File): Promise<void> {
  const isDraftInSight = !visitor.peek() && !isTableShown.peek() && view.peek().mistake === undefined;
  wasTooLarge.value = file.size > LARGEST_FILE;
  const source = wasTooLarge.peek() ? undefined : await readSource(file);
  hideTable();
  closeWatch();
  leaveGallery();
  if (source === undefined) return;
  // A draft that is replaced out of sight could not be brought back by Undo.
  if (!isDraftInSight) showVisitor({ title: () => file.name, language: draft.peek().language, source });
  takeSource(source, true);
}

function leaveGallery(): void {
  if (view.peek().mistake !== undefined) visit({ mistake: undefined });
}

async function open(items: (File | FileSystemEntry)[]): Promise<void> {
  const [first] = items;
  if (items.length === 1 && first instanceof File) return openOne(first);
  if (!first) return;
  wasTooLarge.value = false;
  leaveGallery();
  openClass(items);
}

export function OpenButton({ label }: { label: string }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  async function pick(input: HTMLInputElement): Promise<void> {
    await open([...(input.files ?? [])]);
    input.value = "";
  }
  return (
    <>
      <button type="button" title={words.value.invitation} onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input ref={picker} type="file" multiple hidden onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}

/** Takes files that are dropped anywhere on the page. The editor would paste their text in among its own. */
export function useDrop(): void {
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type !== "drop") return;
      // The items are gone once this handler has returned.
      const items = [...event.dataTransfer.items].flatMap((item): File | FileSystemEntry | [] => {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? entry : (item.getAsFile() ?? []);
      });
      open(items);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) {
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
