/** A host, a proxy or a captive portal may answer 200 with something other than the file. */

import { download } from "../../engine/download";
import type { Fingerprint } from "./manifest";

async function matches(bytes: ArrayBuffer, { size, sha256 }: Fingerprint): Promise<boolean> {
  // Over plain HTTP a browser offers no digest. The size, and gzip's own checksum, must do.
  if (bytes.byteLength !== size || !crypto.subtle) return bytes.byteLength === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === sha256;
}

/**
 * Gives the file that the build made, or rejects. A wrong answer may be in the browser's cache, where it would
 * outlast any number of retries, so it is asked for once more in a way that replaces it there.
 */
export async function downloadVerified(
  url: string,
  fingerprint: Fingerprint,
  onBytes?: (bytes: number) => void,
): Promise<ArrayBuffer> {
  let received = 0;
  const count = (bytes: number): void => {
    received += bytes;
    onBytes?.(bytes);
  };
  const first = await download(url, count).catch((error) => {
    if (error.name === "TimeoutError") throw error;
  });
  if (first && (await matches(first, fingerprint))) return first;
  onBytes?.(-received);
  const second = await download(url, onBytes, "reload");
  if (await matches(second, fingerprint)) return second;
  throw new Error(`${url} is not the file that was built.`);
}
