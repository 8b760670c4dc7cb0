/** Has one of the learner's functions report that it returns, and where its result is. */

import { isPlain, type Type } from "../record/plan";
import type { Edits } from "./edits";
import { type Definition, type Instruction, type Module, valueIn } from "./ir";
import { isReference, isWorthShowing, type Types, targetOf } from "./types";

/** Where a result that has no address is put for the recorder to read. */
const RESULT = "@watch.result";
export const RESULT_DEFINITION = `${RESULT} = internal global [16 x i8] zeroinitializer, align 16`;
/** Where Clang gathers the result, unless one `return` ends every way through the function. */
const GATHERED = "%retval";

/** In C a function may end without its result. This slot leads to `RESULT` once there is one, and is null till then. */
function addResultSlot(body: Instruction[], edits: Edits): string | undefined {
  const gathering = body.find(({ result }) => result === GATHERED);
  if (!gathering) return undefined;
  const slot = edits.name();
  edits.after(gathering, `${slot} = alloca ptr`, `store ptr null, ptr ${slot}`);
  for (const it of body) {
    if (it.opcode === "store" && valueIn(it.operands[1]) === GATHERED)
      edits.after(it, `store ptr ${RESULT}, ptr ${slot}`);
  }
  return slot;
}

/** Gives the type of the result, if that is to be shown. */
export function reportReturns(
  { at, body, about }: Definition,
  module: Module,
  types: Types,
  edits: Edits,
): Type | undefined {
  const [declared] = about?.child("type")?.children("types") ?? [];
  const isAddress = isReference(declared);
  const type = types.of(isAddress ? targetOf(declared) : declared);
  // Anything larger may be put together there piece by piece.
  const isStoredWhole = !isAddress && isPlain(type) && type.kind !== "unknown";
  const slot = isStoredWhole ? addResultSlot(body, edits) : undefined;
  const leave = (address: string): string => edits.call("leave", `ptr ${address}`);

  function report({ operands: [result = "void"] }: Instruction): string[] {
    if (result === "void") return [leave(module.lines[at]?.includes("%agg.result") ? "%agg.result" : "null")];
    if (isAddress) return [leave(valueIn(result))];
    const kept = `store ${result}, ptr ${RESULT}`;
    if (!slot) return [kept, leave(RESULT)];
    const address = edits.name();
    return [kept, `${address} = load ptr, ptr ${slot}`, leave(address)];
  }

  for (const exit of body.filter(({ opcode }) => opcode === "ret")) edits.before(exit, ...report(exit));
  return isWorthShowing(declared) ? type : undefined;
}
