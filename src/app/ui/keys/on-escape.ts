/** Takes Escape for a drag until `signal` ends it, ahead of any dialog or shortcut that would. */
export function onEscape(cancel: () => void, signal: AbortSignal): void {
  const take = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopImmediatePropagation();
    cancel();
  };
  addEventListener("keydown", take, { capture: true, signal });
}
