import { useRef } from "preact/hooks";

/**
 * For an editor that can cut its input short: the input with all that was cut off, so that − then + loses nothing.
 * It holds for the texts that the editor made itself, any of which may still be on show; another input starts afresh.
 */
export function useSpare<T>(shown: T, toText: (input: T) => string): [whole: T, keep: (next: T, whole: T) => string] {
  const kept = useRef({ whole: shown, texts: new Set<string>() });
  const text = toText(shown);
  if (!kept.current.texts.has(text)) kept.current = { whole: shown, texts: new Set([text]) };
  function keep(next: T, whole: T): string {
    kept.current = { whole, texts: kept.current.texts.add(toText(next)) };
    return toText(next);
  }
  return [kept.current.whole, keep];
}
