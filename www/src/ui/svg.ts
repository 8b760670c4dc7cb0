export interface Point {
  x: number;
  y: number;
}

/** As a CSS transform, which can be animated where the attribute cannot. */
export function placed({ x, y }: Point, scale = 1): string {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** About how wide a digit is, as a share of the font size. */
export const DIGIT = 0.7;

/** A font size at which `text` fits in `width`, for digits and the like. */
export function fitted(text: string, width: number, largest: number): number {
  return Math.min(largest, width / (DIGIT * Math.max(1, text.length)));
}

export function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}
