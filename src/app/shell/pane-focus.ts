/** Where the focus goes in each part of the screen, in their order. The first that is there is taken. */
const STOPS = [
  ["nav [aria-current=true]", "nav input"],
  ["[aria-label=Table] [data-keys]"],
  ["[aria-label=Views] [aria-selected=true]"],
  ["[aria-label=Drawer] [aria-pressed=true]", "[aria-label=Drawer] button"],
];

const PANES = "nav, section[aria-label=Table], section[aria-label=Preview], [data-drawer]";

/** Moves the focus to the next pane or the one before, since in the grid Tab moves among cells. */
export function focusPane(step: 1 | -1): void {
  const stops = STOPS.flatMap(
    (selectors) =>
      selectors.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean) ??
      [],
  );
  const pane = document.activeElement?.closest(PANES);
  const from = pane?.matches("[data-drawer]")
    ? stops.length - 1
    : stops.findIndex((stop) => pane?.contains(stop));
  if (!document.querySelector("[role=dialog]"))
    stops.at(from < 0 ? Math.min(0, step) : (from + step) % stops.length)?.focus();
}
