import { computed, type ReadonlySignal, signal } from "@preact/signals";

export type Language = "en" | "ko";

const preferred = navigator.languages.find((tag) => /^(ko|en)\b/i.test(tag));

export const language = signal<Language>(preferred?.toLowerCase().startsWith("ko") ? "ko" : "en");

/** Words in the current language. The Korean must have all that the English has. */
export function bilingual<T>(en: T, ko: NoInfer<T>): ReadonlySignal<T> {
  return computed(() => (language.value === "ko" ? ko : en));
}

const grouping = new Intl.NumberFormat("en");

/** 1,234,567: both languages write it so. Piles come as strings. */
export function grouped(value: number | bigint | string): string {
  return grouping.format(typeof value === "string" ? BigInt(value) : value);
}

/** "1 night", "2 nights". */
export function counted(count: number | string, noun: string): string {
  return `${grouped(count)} ${noun}${String(count) === "1" ? "" : "s"}`;
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

/** Korean never says "1번째". */
export function nth(count: number): string {
  return count === 1 ? "첫 번째" : `${count}번째`;
}
