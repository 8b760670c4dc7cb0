/** The JDK's own javac, run on a machine of its own. Kept for the next program, it is many times faster. */

import type { Archive } from "./classfile/archive";
import { STRING } from "./classfile/descriptor";
import type { Program } from "./link/loader";
import type { JavaObject } from "./link/model";
import { Machine } from "./machine";
import type { World } from "./natives/files";
import { nothing } from "./natives/table";
import { FILE_NAME } from "./natives/throwables";

export type Compilation = { program: Program } | { errors: string } | { gap: string };

const SILENCE: World = {
  stdin: new Uint8Array(),
  stdout: nothing,
  stderr: nothing,
  read: () => undefined,
  miss: nothing,
  create: () => nothing,
};

export class Compiler {
  #machine: Machine | undefined;
  #written: Program = new Map();

  constructor(readonly library: Archive) {}

  compile(source: string): Compilation {
    if (!this.#machine || this.#machine.isSpent) this.#machine = this.#start();
    const { vm } = this.#machine;
    this.#written = new Map();
    let result: Compilation = { program: this.#written };
    const ending = this.#machine.run(SILENCE, () => {
      const errors = vm.call<JavaObject | null>(
        "malpan/Compiler",
        `compile(${STRING}${STRING})${STRING}`,
        FILE_NAME,
        source,
      );
      if (errors) result = { errors: vm.strings.fromJava(errors) };
    });
    if (ending.kind === "exited") return result;
    return {
      gap: ending.kind === "gap" ? ending.reason : ending.kind === "threw" ? ending.trace : `javac ${ending.kind}`,
    };
  }

  #start(): Machine {
    const machine = new Machine(this.library, new Map(), Infinity);
    const { strings, arrays, loader } = machine.vm;
    const internalName = (name: JavaObject): string => strings.fromJava(name).replaceAll(".", "/");
    machine.define({
      "malpan/Shelf": {
        classesIn: (packageName: JavaObject) => {
          const names = this.library.list(internalName(packageName)).map((name) => name.replaceAll("/", "."));
          const array = arrays.objects(loader.load(`[${STRING}`), names.length);
          return Object.assign(
            array,
            names.map((name) => strings.literal(name)),
          );
        },
        read: (name: JavaObject) => new Int8Array(this.library.get(internalName(name)) ?? []),
        write: (name: JavaObject, bytes: Int8Array) => this.#written.set(internalName(name), new Uint8Array(bytes)),
      },
      // It would ask the file system whether this is a Mac.
      "com/sun/tools/javac/file/PathFileObject": { "<clinit>": nothing },
    });
    return machine;
  }
}
