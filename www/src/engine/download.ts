/** A connection that sends nothing for this long is given up. A slow one may take as long as it needs. */
const STALL_MS = 30_000;

/** Fetches a file, and unpacks it if the build gzipped it. `onBytes` hears of each piece as it arrives. */
export async function download(
  url: string | URL,
  onBytes?: (bytes: number) => void,
  cache?: RequestCache,
): Promise<ArrayBuffer> {
  const stall = new AbortController();
  const wait = () => setTimeout(() => stall.abort(new DOMException(`${url} stalled`, "TimeoutError")), STALL_MS);
  let timer = wait();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      clearTimeout(timer);
      timer = wait();
      onBytes?.(chunk.length);
      controller.enqueue(chunk);
    },
  });
  let bytes: ArrayBuffer;
  try {
    const response = await fetch(url, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
  const isGzip = new DataView(bytes).getUint16(0) === 0x1f8b;
  if (!isGzip) return bytes;
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
