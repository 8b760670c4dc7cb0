/** The layout of a class file (JVM specification, 4.1 and 4.7). */

import { Pool, type Signature } from "./pool";
import { Reader } from "./reader";

export const Flag = {
  public: 0x1,
  private: 0x2,
  protected: 0x4,
  static: 0x8,
  final: 0x10,
  super: 0x20,
  interface: 0x200,
  abstract: 0x400,
  synthetic: 0x1000,
  enum: 0x4000,
} as const;

/** By name, each still to be read. */
export type Attributes = Map<string, Uint8Array>;

export interface Declaration extends Signature {
  flags: number;
  attributes: Attributes;
}

export interface ClassFile {
  pool: Pool;
  flags: number;
  name: string;
  parent: string | undefined;
  interfaces: string[];
  fields: Declaration[];
  methods: Declaration[];
  attributes: Attributes;
}

/** Catches, from `start` up to `end`, the class named, or everything. */
export interface Handler {
  start: number;
  end: number;
  target: number;
  className: string | undefined;
}

export interface Variable extends Signature {
  start: number;
  end: number;
  slot: number;
}

export interface Code {
  bytes: Uint8Array;
  handlers: Handler[];
  /** The line of source that starts at each of these places in `bytes`. */
  lines: Map<number, number>;
  /** Empty unless the class was compiled with `-g`. */
  variables: Variable[];
}

function readAttributes(reader: Reader, pool: Pool): Attributes {
  return new Map(reader.list(() => [pool.text(reader.u2()), reader.slice(reader.s4())]));
}

function readTable<T>(attribute: Uint8Array | undefined, readRow: (reader: Reader) => T): T[] {
  const reader = attribute && new Reader(attribute);
  return reader?.list(() => readRow(reader)) ?? [];
}

function optionalName(pool: Pool, index: number): string | undefined {
  return index === 0 ? undefined : pool.name(index);
}

export function parseClass(bytes: Uint8Array): ClassFile {
  // After the magic number and the version.
  const reader = new Reader(bytes, 8);
  const pool = new Pool(reader);
  const declaration = (): Declaration => ({
    flags: reader.u2(),
    name: pool.text(reader.u2()),
    descriptor: pool.text(reader.u2()),
    attributes: readAttributes(reader, pool),
  });
  return {
    pool,
    flags: reader.u2(),
    name: pool.name(reader.u2()),
    parent: optionalName(pool, reader.u2()),
    interfaces: reader.list(() => pool.name(reader.u2())),
    fields: reader.list(declaration),
    methods: reader.list(declaration),
    attributes: readAttributes(reader, pool),
  };
}

export function parseCode(attribute: Uint8Array, pool: Pool): Code {
  // After the sizes of the stack and the locals, which translation finds for itself.
  const reader = new Reader(attribute, 4);
  const bytes = reader.slice(reader.s4());
  const handlers = reader.list(() => ({
    start: reader.u2(),
    end: reader.u2(),
    target: reader.u2(),
    className: optionalName(pool, reader.u2()),
  }));
  const attributes = readAttributes(reader, pool);
  const lines = new Map(readTable(attributes.get("LineNumberTable"), (row) => [row.u2(), row.u2()]));
  const variables = readTable(attributes.get("LocalVariableTable"), (row) => {
    const [start, length] = [row.u2(), row.u2()];
    return { start, end: start + length, name: pool.text(row.u2()), descriptor: pool.text(row.u2()), slot: row.u2() };
  });
  return { bytes, handlers, lines, variables };
}

/** For each `invokedynamic`, the method that would link it and the places in the pool of its arguments. */
export function parseBootstraps({ attributes, pool }: ClassFile): { name: string; args: number[] }[] {
  return readTable(attributes.get("BootstrapMethods"), (row) => ({
    name: pool.handle(row.u2()).name,
    args: row.list(() => row.u2()),
  }));
}

/** The name of a class as its source gives it, which is empty for an anonymous one. */
export function simpleName({ attributes, pool, name }: ClassFile): string {
  const nested = readTable(attributes.get("InnerClasses"), (row) => {
    const [inner, _outer, simple, _flags] = [row.u2(), row.u2(), row.u2(), row.u2()];
    return [pool.name(inner), simple === 0 ? "" : pool.text(simple)] as const;
  });
  return new Map(nested).get(name) ?? name.slice(name.lastIndexOf("/") + 1);
}
