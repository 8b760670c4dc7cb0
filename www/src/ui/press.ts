/**
 * Props that have an element act on a deliberate click only. A right click or a drag that began elsewhere is no click
 * at all, and the second half of a double click would land on whatever the first half put there.
 */
export function pressed(act: () => void): { onClick: (event: MouseEvent) => void } {
  return {
    onClick(event) {
      if (event.detail <= 1) act();
    },
  };
}
