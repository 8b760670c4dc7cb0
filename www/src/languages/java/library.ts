import type { Listener } from "../../engine/api";
import type { HostedRuntime } from "../common/manifest";
import { unpack } from "../common/unpack";
import { Archive } from "./machine";

let opening: Promise<Archive> | undefined;

/** The JDK's classes, downloaded once in each worker. */
export async function loadLibrary(runtime: HostedRuntime, progress: Listener): Promise<Archive> {
  await unpack(runtime, progress);
  opening ??= fetch("classes").then(async (response) => new Archive(await response.arrayBuffer()));
  return opening;
}
