import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  at: RefObject<HTMLElement | null>;
  /** The user has gone on to something else. */
  onPassed: () => void;
  children: ComponentChildren;
}

const GAP = 6;

/** A remark on one control. It floats over the page, so that nothing moves and no scrolling box clips it. */
export function Callout({ at, onPassed, children }: Props): JSX.Element {
  const own = useRef<HTMLDivElement>(null);

  function place(): void {
    const [callout, control] = [own.current, at.current?.getBoundingClientRect()];
    if (!callout || !control) return;
    callout.togglePopover(true);
    const { offsetWidth: width, offsetHeight: height } = callout;
    const above = control.top - height - GAP;
    callout.style.left = `${Math.max(GAP, Math.min(control.left, innerWidth - width - GAP))}px`;
    callout.style.top = `${above >= 0 ? above : control.bottom + GAP}px`;
  }

  useLayoutEffect(place);
  useEffect(() => {
    const shown = new AbortController();
    const options = { capture: true, signal: shown.signal };
    const pass = (event: Event): unknown => event.target === at.current || onPassed();
    addEventListener("scroll", place, options);
    addEventListener("pointerdown", pass, options);
    addEventListener("keydown", pass, options);
    return () => shown.abort();
  }, []);

  return (
    <div ref={own} class="note callout" popover="manual" role="alert">
      {children}
    </div>
  );
}
