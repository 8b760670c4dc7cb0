import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "./Icon";
import { bilingual } from "./language";

const words = bilingual({ dismiss: "Dismiss" }, { dismiss: "닫기" });

/** A note that lies over the board rather than push it aside, and so can be put away. */
export function Notice({ children }: { children: ComponentChildren }): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <p class="note floating" role="status">
      <span>{children}</span>
      <IconButton icon="close" label={words.value.dismiss} onClick={() => setDismissed(true)} />
    </p>
  );
}
