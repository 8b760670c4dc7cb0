import type { Method } from "../link/model";

/** An instance method takes its receiver first. A boolean is returned as 0 or 1. */
export type Native = (...args: never[]) => unknown;

/** By class, and then by method: its name alone for every overload, or its name and descriptor for one. */
export type Natives = Record<string, Record<string, Native>>;

export const nothing = (): void => {};
export const none = (): null => null;
export const no = (): number => 0;
export const yes = (): number => 1;

export function findNative(natives: Natives, { owner, name, descriptor }: Method): Native | undefined {
  const table = owner.isProgram ? undefined : natives[owner.name];
  const key = table && [name + descriptor, name].find((one) => Object.hasOwn(table, one));
  return key === undefined ? undefined : table?.[key];
}
