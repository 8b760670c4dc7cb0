/** Many class files as one: the length of an index, the index in JSON, and then the files. */

interface Index {
  sizes: [name: string, size: number][];
  omitted: string[];
}

export function packageOf(className: string): string {
  return className.slice(0, Math.max(0, className.lastIndexOf("/")));
}

export function writeArchive(classes: Map<string, Uint8Array>, omitted: string[]): Uint8Array[] {
  const index: Index = { sizes: [...classes].map(([name, bytes]) => [name, bytes.length]), omitted };
  const json = new TextEncoder().encode(JSON.stringify(index));
  return [new Uint8Array(Uint32Array.of(json.length).buffer), json, ...classes.values()];
}

export class Archive {
  /** The classes that programs may name on a whole JDK, and that are not here. */
  readonly omitted: string[];
  readonly #classes = new Map<string, Uint8Array>();
  #packages: Map<string, string[]> | undefined;

  constructor(buffer: ArrayBuffer) {
    const length = new DataView(buffer).getUint32(0, true);
    const index: Index = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)));
    this.omitted = index.omitted;
    let at = 4 + length;
    for (const [name, size] of index.sizes) {
      this.#classes.set(name, new Uint8Array(buffer, at, size));
      at += size;
    }
  }

  get(name: string): Uint8Array | undefined {
    return this.#classes.get(name);
  }

  list(packageName: string): string[] {
    if (!this.#packages) {
      this.#packages = new Map();
      for (const name of this.#classes.keys()) {
        const names = this.#packages.get(packageOf(name)) ?? [];
        if (names.push(name) === 1) this.#packages.set(packageOf(name), names);
      }
    }
    return this.#packages.get(packageName) ?? [];
  }
}
