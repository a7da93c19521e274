const TABLE_PANE = "section[aria-label=Table]";

const find = (selector: string) => document.querySelector<HTMLElement>(selector);

/** Gives the keys to the open table. On a touch screen that would raise the keyboard, so it does not. */
export function focusGrid(): void {
  if (!matchMedia("(hover: hover)").matches) return;
  const [pane, input] = [find(TABLE_PANE), find(`${TABLE_PANE} [role=grid]`)];
  // The pane holds the focus for a table that is loading or broken.
  if (pane && !input) pane.tabIndex = -1;
  pane?.addEventListener("blur", () => pane.removeAttribute("tabindex"), { once: true });
  (input ?? pane)?.focus({ preventScroll: true });
}

export function isWaitingForGrid(): boolean {
  return document.activeElement?.matches(TABLE_PANE) ?? false;
}

/** A button's handler, after which typing goes on in the grid. Pressed by a key, it keeps the focus. */
export function thenInGrid(run: () => unknown) {
  return ({ detail: clicks }: { readonly detail: number }): void => {
    if (clicks > 0) focusGrid();
    run();
  };
}

function isLost(): boolean {
  const { activeElement, body } = document;
  return activeElement === body || (activeElement?.matches(":disabled") ?? true);
}

/** If nothing has the focus, gives it to the first of these that can take it, and else to the grid. */
export function recoverFocus(...candidates: readonly (Element | null | undefined)[]): void {
  for (const candidate of [find("[role=dialog]"), ...candidates])
    if (isLost() && candidate instanceof HTMLElement) candidate.focus({ preventScroll: true });
  if (isLost()) focusGrid();
  if (isLost()) find("[role=tabpanel][data-state=active]")?.focus({ preventScroll: true });
}

/**
 * A browser drops the focus on the page, with no event, when its element is removed or disabled.
 * This watches that element and those around it. A preview keeps a focus that was lost within it.
 */
export function keepFocus(): void {
  let surroundings: Element[] = [];
  const observer = new MutationObserver(() => {
    const [focused] = surroundings;
    if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
    // A dialog that closes gives the focus back itself.
    if (surroundings.some((each) => each.role === "dialog" && !each.isConnected)) return;
    recoverFocus(surroundings.find((each) => each.role === "tabpanel" && each.isConnected));
  });
  // A press on a divider, or beside a dialog, would leave the keys with nothing to act on.
  addEventListener("pointerup", () => {
    if (document.activeElement?.role === "separator") focusGrid();
    else if (getSelection()?.type !== "Range") recoverFocus();
  });
  addEventListener("focusin", ({ target }) => {
    observer.disconnect();
    surroundings = [];
    for (let each = target instanceof Element ? target : null; each; each = each.parentElement) {
      surroundings.push(each);
      observer.observe(each, { childList: true, attributeFilter: ["disabled"] });
    }
  });
}
