/** The process: its start, its clock, its standard streams and its end. */

import { OBJECT } from "../classfile/descriptor";
import { lacks } from "../link/gap";
import type { JavaObject } from "../link/model";
import type { Vm } from "../runtime/vm";
import { type Natives, no, none, nothing, yes } from "./table";

const SYSTEM = "java/lang/System";
/** The last stage of the JVM's own start, as `jdk.internal.misc.VM` counts them. */
const BOOTED = 4;

/** Thrown through the program by `System.exit`. */
export class Exit {
  constructor(readonly status: number) {}
}

export function systemNatives(vm: Vm): Natives {
  const memory = (): bigint => BigInt(vm.heap.owner.limit);
  const exit = (_: JavaObject, status: number): never => {
    throw new Exit(status);
  };
  return {
    [SYSTEM]: {
      setIn0: (stream: JavaObject) => vm.setStatic(SYSTEM, "in", stream),
      setOut0: (stream: JavaObject) => vm.setStatic(SYSTEM, "out", stream),
      setErr0: (stream: JavaObject) => vm.setStatic(SYSTEM, "err", stream),
      currentTimeMillis: () => BigInt(Date.now()),
      nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
      "getenv(Ljava/lang/String;)Ljava/lang/String;": none,
      console: none,
    },
    "java/lang/Runtime": {
      exit,
      halt: exit,
      gc: nothing,
      availableProcessors: yes,
      maxMemory: memory,
      totalMemory: memory,
      freeMemory: memory,
      addShutdownHook: () => lacks("shutdown hooks"),
    },
    "java/security/AccessController": {
      executePrivileged: (action: JavaObject) => vm.send(action, `run()${OBJECT}`),
      getContext: none,
    },
    "jdk/internal/misc/VM": { initialize: nothing, getSavedProperty: none, initLevel: () => BOOTED },
    "jdk/internal/misc/CDS": {
      isDumpingClassList0: no,
      isDumpingArchive0: no,
      isSharingEnabled0: no,
      initializeFromArchive: nothing,
      getRandomSeedForDumping: () => 0n,
    },
    // Left to itself, the library would take what is missing for an error of the program's.
    "java/lang/InternalError": { "<init>": () => lacks("part of the JVM") },
    "java/nio/charset/Charset": { lookupExtendedCharset: () => lacks("this character set") },
    "java/util/ServiceLoader": { "<clinit>": () => lacks("services") },
  };
}
