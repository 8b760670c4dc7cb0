import { signal } from "@preact/signals";

/**
 * A detour is something open over the view that no address can hold, such as a recording. Back closes it before it
 * leaves the view. This has the way to close each that is in sight, the outermost first.
 */
export const detours = signal<(() => void)[]>([]);
