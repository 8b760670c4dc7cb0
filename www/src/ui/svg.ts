export interface Point {
  x: number;
  y: number;
}

/** As a CSS transform, which can be animated where the attribute cannot. */
export function placed({ x, y }: Point, scale = 1): string {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** A font size at which `text` fits in `width`, for digits and the like. */
export function fitted(text: string, width: number, largest: number): number {
  return Math.min(largest, width / (0.72 * Math.max(1, text.length)));
}

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}
