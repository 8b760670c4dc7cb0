/** The program needs something that this machine lacks. No Java code can catch it, so it cannot change an answer. */
export class Gap extends Error {}

export function lacks(what: string): never {
  throw new Gap(what);
}
