import type { Listener } from "../../engine/api";
import type { HostedRuntime } from "./manifest";
import { downloadVerified } from "./verify";

let unpacking: Promise<void> | undefined;
let progress: Listener;

/**
 * Downloads a runtime's data, and has this worker's `fetch` answer from it and from nothing else.
 * The runtimes fetch their own files, and know neither that these are packed nor how to report progress.
 * A check that starts while the runtime is warming joins that download, and takes over its progress.
 */
export function unpack(runtime: HostedRuntime, listener: Listener): Promise<void> {
  progress = listener;
  unpacking ??= replaceFetch(runtime);
  return unpacking;
}

async function replaceFetch({ folder, scripts, data, bytes }: HostedRuntime): Promise<void> {
  let received = 0;
  let reported = 0;
  const count = (more: number): void => {
    received += more;
    if (received - reported < bytes / 100 && received < bytes) return;
    reported = received;
    progress(received / bytes);
  };
  const fetched = Object.entries(data).map(
    async ([name, fingerprint]) => [name, await downloadVerified(`${folder}${name}.bin`, fingerprint, count)] as const,
  );
  // These are imported by their addresses, from the cache that this leaves sound.
  const checked = Object.entries(scripts).map(([name, fingerprint]) => downloadVerified(folder + name, fingerprint));
  const [entries] = await Promise.all([Promise.all(fetched), ...checked]);
  const files = new Map(entries);
  globalThis.fetch = async (request) => {
    const name = String(request).split("/").at(-1) ?? "";
    const file = files.get(name);
    files.delete(name);
    const headers = { "content-type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" };
    return new Response(file, { status: file ? 200 : 404, headers });
  };
}
