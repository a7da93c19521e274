import type { KeyboardEvent } from "react";

/** By key, the place of the item to go to. */
type Moves = (from: number, count: number) => Partial<Record<string, number>>;

function moveFocus(event: KeyboardEvent<HTMLElement>, items: string, moves: Moves) {
  const all = [...event.currentTarget.querySelectorAll<HTMLElement>(items)];
  const from = all.findIndex((item) => item === event.target);
  const to = { Home: 0, End: all.length - 1, ...moves(from, all.length) }[event.key];
  if (from < 0 || to === undefined || event.altKey) return undefined;
  event.preventDefault();
  all[to]?.focus();
  return all[to];
}

/**
 * A key handler for a list, or a grid of so many `columns`: the arrows, Home and End move the focus
 * among the `items` in it. The list can then be a single stop for Tab.
 */
export function arrowKeys(items: string, columns = 1) {
  return (event: KeyboardEvent<HTMLElement>): HTMLElement | undefined =>
    moveFocus(event, items, (from) => ({
      ArrowUp: from - columns,
      ArrowDown: from + columns,
      ...(columns > 1 && { ArrowLeft: from - 1, ArrowRight: from + 1 }),
    }));
}

/** A key handler for a row of tabs or choices: the arrows go round it, choosing as they go. */
export function chooseByArrows(event: KeyboardEvent<HTMLElement>): void {
  moveFocus(event, "button", (from, count) => {
    const [back, on] = [(from + count - 1) % count, (from + 1) % count];
    return { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on };
  })?.click();
}
