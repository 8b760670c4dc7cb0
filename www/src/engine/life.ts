/** A worker holds the lock called `life` for as long as it lives: no event tells of a silent death. */
export function holdForLife(life: string): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (): Promise<never> => new Promise(() => resolve(true));
    (navigator.locks?.request(life, hold) ?? Promise.reject()).catch(() => resolve(false));
  });
}
