import type { Listener } from "../../engine/api";
import { download } from "../../engine/download";
import type { HostedRuntime } from "./manifest";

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

async function replaceFetch({ folder, data, bytes }: HostedRuntime): Promise<void> {
  let received = 0;
  let reported = 0;
  const count = (more: number): void => {
    received += more;
    if (received - reported < bytes / 100 && received < bytes) return;
    reported = received;
    progress(received / bytes);
  };
  const fetched = data.map(async (name) => [name, await download(`${folder}${name}.bin`, count)] as const);
  const files = new Map(await Promise.all(fetched));
  globalThis.fetch = async (request) => {
    const name = String(request).split("/").at(-1) ?? "";
    const file = files.get(name);
    files.delete(name);
    const headers = { "content-type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" };
    return new Response(file, { status: file ? 200 : 404, headers });
  };
}
