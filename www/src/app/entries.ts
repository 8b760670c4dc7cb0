/** The state that the page gives the entries of the browser's history. A fresh link has none. */

/** A stored format: a view's entry has its name as its state, and a detour's has all this with `version: 1`. */
export interface Entry {
  /** A detour has the name and the address of the view that it is open over. */
  name: string;
  /** How many detours are open there. */
  depth: number;
  /** Of the history, when a detour's entry was its last. */
  length?: number;
}

export const newEntry = (): Entry => ({ name: Math.random().toString(36).slice(2), depth: 0 });

export function currentEntry(): Entry | undefined {
  const { state } = history;
  if (typeof state === "string") return { name: state, depth: 0 };
  return state?.version === 1 ? state : undefined;
}

/** Returns whether it could. A sandboxed frame may have no history, and the page works without. */
export function record(method: "pushState" | "replaceState", entry: Entry, address?: string): boolean {
  try {
    history[method](entry.depth === 0 ? entry.name : { ...entry, version: 1 }, "", address);
    return true;
  } catch {
    return false;
  }
}

/** Adds the entry of one more detour over `entry`. */
export function pushDetour({ name, depth }: Entry): Entry | undefined {
  if (!record("pushState", { name, depth: depth + 1 })) return undefined;
  // Only now is the length known: pushing drops whatever Forward could reach.
  const pushed = { name, depth: depth + 1, length: history.length };
  record("replaceState", pushed);
  return pushed;
}

export const hasEntriesAfter = ({ length = Infinity }: Entry): boolean => history.length > length;
