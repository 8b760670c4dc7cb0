/** A runtime's files on the site. */
export interface Shelf {
  folder: string;
  /** Each is stored gzipped, with `.bin` after its name. */
  data: string[];
  /** What they weigh in all, as downloaded. */
  bytes: number;
}

/** Empty in a site built without the runtimes, and in the one-file edition. */
export interface Manifest {
  clang?: Shelf;
  pyodide?: Shelf;
}

declare global {
  /** Filled in by the build. */
  const RUNTIMES: Manifest;
}
