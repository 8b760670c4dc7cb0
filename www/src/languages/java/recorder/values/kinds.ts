/** How the objects of each class are shown. */

import { type Field, Flag, type JavaClass } from "../../machine/inspect";
import { className, isOwnField } from "../members";
import { COLLECTIONS, type Collection, WRAPPERS } from "./collections";

export type Kind = { label: string } & (
  | { is: "string" | "builder" | "enum" | "bigInteger" }
  | { is: "box"; value: Field }
  | { is: "record"; fields: Field[] }
  | { is: "collection"; collection: Collection }
  | { is: "wrapper"; field: string }
  /** It holds a part of the program's state, which cannot be read. */
  | { is: "unknown" }
  /** Its name says all that a learner needs, as a `Scanner`'s does. */
  | { is: "opaque" }
);

const BOX = /^java\/lang\/(Boolean|Byte|Character|Short|Integer|Long|Float|Double)$/;
const ENTRY = ["key", "value"];
/** The library's classes that are shown by these fields. */
const RECORDS = new Map([
  ["java/awt/Point", ["x", "y"]],
  ["java/util/HashMap$Node", ENTRY],
  ["java/util/TreeMap$Entry", ENTRY],
  ["java/util/KeyValueHolder", ENTRY],
  ["java/util/AbstractMap$SimpleEntry", ENTRY],
  ["java/util/AbstractMap$SimpleImmutableEntry", ENTRY],
]);
const HOLDS_STATE = /^java\/util\/(Collection|Map|BitSet|concurrent\/atomic\/.*)$/;

export function kindOf(type: JavaClass): Kind {
  const label = className(type);
  const names = [...type.supertypes].map(({ name }) => name);
  const inherited = <T>(table: Map<string, T>): T | undefined => names.map((name) => table.get(name)).find(Boolean);
  const [collection, wrapped, shown] = [inherited(COLLECTIONS), inherited(WRAPPERS), inherited(RECORDS)];

  if (type.name === "java/lang/String") return { label, is: "string" };
  if (type.name === "java/math/BigInteger") return { label, is: "bigInteger" };
  if (BOX.test(type.name)) return { label, is: "box", value: type.fields.get("value") as Field };
  if (names.includes("java/lang/AbstractStringBuilder")) return { label, is: "builder" };
  if (type.flags & Flag.enum) return { label, is: "enum" };
  if (collection) return { label, is: "collection", collection };
  if (wrapped) return { label, is: "wrapper", field: wrapped };
  if (type.isProgram || shown) {
    return {
      label,
      is: "record",
      fields: type.instanceFields.filter((it) => isOwnField(it) || shown?.includes(it.name)),
    };
  }
  return { label, is: names.some((name) => HOLDS_STATE.test(name)) ? "unknown" : "opaque" };
}
