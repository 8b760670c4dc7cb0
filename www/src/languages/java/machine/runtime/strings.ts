/** Between JavaScript's strings and `java.lang.String`, whose bytes are Latin-1 if they can be, or else UTF-16. */

import { findField } from "../link/loader";
import type { JavaClass, JavaObject } from "../link/model";

export class Strings {
  readonly #literals = new Map<string, JavaObject>();
  /** What one run has passed to `intern`, which the next must not find. */
  readonly interned = new Map<string, JavaObject>();
  readonly #value: string;
  readonly #coder: string;

  constructor(
    type: JavaClass,
    readonly Instance: new () => JavaObject,
  ) {
    this.#value = findField(type, "value").key;
    this.#coder = findField(type, "coder").key;
  }

  toJava(text: string): JavaObject {
    const isWide = /[\u0100-\uffff]/.test(text);
    const units = isWide ? new Uint16Array(text.length) : new Int8Array(text.length);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
    const string = new this.Instance();
    string[this.#value] = isWide ? new Int8Array(units.buffer) : units;
    string[this.#coder] = Number(isWide);
    return string;
  }

  fromJava(string: JavaObject): string {
    const bytes = Uint8Array.from(string[this.#value] as Int8Array);
    let text = "";
    for (const unit of string[this.#coder] ? new Uint16Array(bytes.buffer) : bytes) text += String.fromCharCode(unit);
    return text;
  }

  literal(text: string): JavaObject {
    const string = this.#literals.get(text) ?? this.interned.get(text) ?? this.toJava(text);
    this.#literals.set(text, string);
    return string;
  }

  intern(string: JavaObject): JavaObject {
    const text = this.fromJava(string);
    const known = this.#literals.get(text) ?? this.interned.get(text);
    if (!known) this.interned.set(text, string);
    return known ?? string;
  }
}
