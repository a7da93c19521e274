/** How often a drag that is held past the grid's edge moves on. */
const TICK_MS = 60;
/** A click whose hand trembles by fewer pixels is no drag. */
const SLACK = 4;

export type PointerPosition = Pick<MouseEvent, "clientX" | "clientY">;

/** Reports the pointer until its button is let go, and again at intervals while it rests. */
export function drag(
  start: PointerPosition,
  follow: (point: PointerPosition) => void,
  onEnd?: () => void,
): void {
  const stop = new AbortController();
  let latest: PointerPosition | undefined;
  const timer = setInterval(() => latest && follow(latest), TICK_MS);
  const end = () => {
    clearInterval(timer);
    stop.abort();
    onEnd?.();
  };
  const move = (event: MouseEvent) => {
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (!event.buttons) end();
    else if (latest || distance >= SLACK) follow((latest = event));
  };
  addEventListener("mousemove", move, stop);
  addEventListener("mouseup", end, stop);
}
