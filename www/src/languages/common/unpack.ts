import type { Listener } from "../../engine/api";
import { download } from "../../engine/download";
import type { HostedRuntime } from "./manifest";

/**
 * Downloads a runtime's data, and has this worker's `fetch` answer from it and from nothing else.
 * The runtimes fetch their own files, and know neither that these are packed nor how to report progress.
 */
export async function unpack({ folder, data, bytes }: HostedRuntime, progress: Listener): Promise<void> {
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
