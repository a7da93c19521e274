import type { KeyboardEvent } from "react";

/**
 * A key handler for a list, or a grid of so many `columns`: the arrows, Home and End move the focus
 * among the `items` in it. The list can then be a single stop for Tab.
 */
export function arrowKeys(items: string, columns = 1) {
  return (event: KeyboardEvent<HTMLElement>): HTMLElement | undefined => {
    const all = [...event.currentTarget.querySelectorAll<HTMLElement>(items)];
    const from = all.findIndex((item) => item === event.target);
    const moves = new Map([
      ["ArrowUp", from - columns],
      ["ArrowDown", from + columns],
      ["Home", 0],
      ["End", all.length - 1],
    ]);
    if (columns > 1) moves.set("ArrowLeft", from - 1).set("ArrowRight", from + 1);
    const to = moves.get(event.key);
    if (from < 0 || to === undefined || event.altKey) return undefined;
    event.preventDefault();
    all[to]?.focus();
    return all[to];
  };
}
