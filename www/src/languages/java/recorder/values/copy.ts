/**
 * What the recording holds of an object. Whatever is read for a copy gets a tag, and every write to what has a tag makes
 * the copy stale. So it does not matter by which method, view or iterator a collection is changed.
 * A tag is a property, and so is collected with its object.
 */

import { Shape } from "../../../common/tape";
import type { Reference } from "../../machine/inspect";
import type { Kind } from "./kinds";

export interface Copy {
  object: Reference;
  /** An array has none. */
  kind: Kind | undefined;
  /** It has none while it is being read for the first time. */
  word: number;
  contents: number[];
  /** How many parts past the first few have been read, over all its readings. */
  cost: number;
  isStale: boolean;
}

interface Tag {
  /** The copy of the object itself, and that of the collection which it is an inner part of. */
  own?: Copy;
  whole?: Copy;
  /** What tells it from the other keys of a set or a map. */
  serial?: number;
}

export type Tagged = Reference & { tag?: Tag };

export function tagOf(it: Tagged): Tag {
  it.tag ??= { own: undefined, whole: undefined, serial: undefined };
  return it.tag;
}

export const shapeOf = ({ kind }: Copy): number =>
  !kind ? Shape.list : kind.is === "collection" ? kind.collection.shape : Shape.record;

/** The statement that makes `call` if `target` has a tag. Most of what the library writes to has none. */
export const ifTagged = (target: string, call: string): string => `if(${target}.tag!==undefined)${call};`;
