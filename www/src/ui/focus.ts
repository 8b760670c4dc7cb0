import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The element given this ref takes the focus whenever the caller's redrawing removes the control that had it. */
export function useFocusFallback<E extends HTMLElement>(): RefObject<E | null> {
  const fallback = useRef<E>(null);
  const before = document.activeElement;
  useLayoutEffect(() => {
    if (before && !before.isConnected) fallback.current?.focus({ preventScroll: true });
  });
  return fallback;
}
