/** Fits a drawing to the box around it, but never so small that it cannot be read: past that, the box scrolls. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** In pixels on the screen. */
const SMALLEST_TEXT = 11;

interface Size {
  width: number;
  height: number;
}

/** Every length is in the drawing's own units. */
export interface Room extends Size {
  /** Pixels to a unit. */
  scale: number;
  /** The smallest font that can be read. */
  text: number;
  /** The smallest thing that can be hit. */
  target: number;
  /** The attributes of an `<svg>` of this extent. */
  sized(width: number, height: number, left?: number, top?: number): SvgSize;
}

interface SvgSize extends Size {
  ref: RefObject<SVGSVGElement | null>;
  viewBox: string;
  tabindex: number | undefined;
}

function measure(box: HTMLElement): { outer: Size; inner: Size; target: number } {
  return {
    outer: { width: box.offsetWidth, height: box.offsetHeight },
    // Rounded sizes may be up to half a pixel too large, which would bring a scroll bar.
    inner: { width: box.clientWidth - 1, height: box.clientHeight - 1 },
    target: Number.parseFloat(getComputedStyle(box).getPropertyValue("--target")),
  };
}

/**
 * `wanted` shrinks until a font of `font` units is the smallest that can be read. If it then scrolls, `follow` is an x
 * to keep in view, and `--left` and `--bottom` tell the style sheet where the view's edges are.
 */
export function useRoom(wanted: Size, font: number, follow?: (room: Room) => number | undefined): Room {
  const ref = useRef<SVGSVGElement>(null);
  const [{ outer, inner, target }, setMeasured] = useState({ outer: wanted, inner: wanted, target: 0 });
  // By the outer size, or a scroll bar could change the scale that brought it.
  const scale = Math.max(SMALLEST_TEXT / font, Math.min(outer.width / wanted.width, outer.height / wanted.height));
  const room: Room = {
    scale,
    width: inner.width / scale,
    height: inner.height / scale,
    text: SMALLEST_TEXT / scale,
    target: target / scale,
    sized: (width, height, left = 0, top = 0) => ({
      ref,
      viewBox: `${left} ${top} ${width} ${height}`,
      width: width * scale,
      height: height * scale,
      // The keyboard can scroll only what it can reach.
      tabindex: width * scale > outer.width + 1 || height * scale > outer.height + 1 ? 0 : undefined,
    }),
  };

  useLayoutEffect(() => {
    const box = ref.current?.parentElement;
    if (!box) return;
    const update = (): void => setMeasured(measure(box));
    update();
    const observer = new ResizeObserver(update);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const box = ref.current?.parentElement;
    if (!box) return;
    const tell = (): void => {
      box.style.setProperty("--left", `${box.scrollLeft / scale}px`);
      box.style.setProperty("--bottom", `${(box.scrollTop + inner.height) / scale}px`);
    };
    tell();
    box.addEventListener("scroll", tell);
    return () => box.removeEventListener("scroll", tell);
  }, [scale, inner.height]);

  const x = follow?.(room);
  useLayoutEffect(() => {
    const box = ref.current?.parentElement;
    // Asking where a box has scrolled to forces a layout, so only one that scrolls is asked.
    if (!box || x === undefined || !ref.current?.hasAttribute("tabindex")) return;
    const offCentre = x * scale - box.scrollLeft - inner.width / 2;
    if (Math.abs(offCentre) > inner.width * 0.42) box.scrollLeft += offCentre;
  }, [x, scale, inner.width]);

  return room;
}
