/** The browser's storage, which may be full or forbidden. `sessionStorage` is one browser tab's own. */

type Area = "localStorage" | "sessionStorage";

export function load(area: Area, key: string): string | undefined {
  try {
    return globalThis[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it worked. Saving nothing removes the entry. */
export function save(area: Area, key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
