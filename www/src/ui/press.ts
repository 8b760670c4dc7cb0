type Press = { onClick: (event: MouseEvent) => void };

/**
 * Props that have an element act on a deliberate click only. A right click or a drag that began elsewhere is no click
 * at all, and the later clicks of a quick series would land on whatever the first put there.
 */
export function pressed(act: () => void): Press {
  return { onClick: (event) => event.detail <= 1 && act() };
}

/** For a control that stays put to be pressed again: a double click acts once, but a series that goes on is meant. */
export function pressedSteadily(act: () => void): Press {
  return { onClick: (event) => event.detail !== 2 && act() };
}
