import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";

/** An expression for a page of the site. Its promise gives, as JSON, what `tour.worker.ts` makes of the programs. */
export async function tour(site: string, sources: string[], input: string): Promise<string> {
  const lib = { entry: join(import.meta.dirname, "tour.worker.ts"), formats: ["iife"], name: "tour" };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { lib, write: false } });
  const folder = readdirSync(join(import.meta.dirname, "../../dist/runtimes")).find((name) => name.startsWith("jdk-"));
  const job = { address: `${site}runtimes/${folder}/classes.bin`, sources, input };
  return `new Promise((resolve) => {
    const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(output[0].code)}])));
    worker.onmessage = ({ data }) => resolve(JSON.stringify(data));
    worker.postMessage(${JSON.stringify(job)});
  })`;
}
