/** Stack traces. They list the program's own calls, and none of the library's. */

import { STRING } from "../classfile/descriptor";
import type { JavaObject, ObjectArray } from "../link/model";
import type { Frame } from "../runtime/trace";
import type { Vm } from "../runtime/vm";
import { type Natives, none } from "./table";

const ELEMENT = "java/lang/StackTraceElement";
const MOST_FRAMES = 16;
/** The name under which every program is compiled. */
export const FILE_NAME = "Main.java";

export function throwableNatives(vm: Vm): Natives {
  const origins = new WeakMap<JavaObject, Error>();

  function toElement({ method: { owner, name }, line }: Frame): JavaObject {
    return vm.construct(ELEMENT, `(${STRING.repeat(3)}I)V`, owner.dottedName, name, FILE_NAME, line);
  }

  function stackTrace(throwable: JavaObject): ObjectArray {
    const origin = origins.get(throwable);
    const frames = (origin ? vm.traces.frames(origin) : [])
      .filter(({ method }) => method.name !== "<init>" || !throwable.type.supertypes.has(method.owner))
      .slice(0, MOST_FRAMES);
    return Object.assign(vm.arrays.objects(vm.loader.load(`[L${ELEMENT};`), frames.length), frames.map(toElement));
  }

  return {
    "java/lang/Throwable": {
      "fillInStackTrace(I)Ljava/lang/Throwable;"(self: JavaObject) {
        origins.set(self, new Error());
        return self;
      },
      getOurStackTrace: stackTrace,
    },
    "java/lang/NullPointerException": { getExtendedNPEMessage: none },
  };
}
