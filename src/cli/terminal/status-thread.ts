import type { writeSync } from "node:fs";
import type { MessagePort } from "node:worker_threads";

/** What the command's thread and the one that draws its status line both hold. */
export interface SharedStatus {
  /** One lock, which is 1 while either thread writes to the terminal. */
  readonly lock: Int32Array;
  /** One flag, which is 1 while the line is on the screen. */
  readonly isDrawn: Int32Array;
  /** One time, as `Date.now` gives it, before which the line may not be drawn. */
  readonly notBefore: Float64Array;
  readonly startedAt: number;
}

/**
 * Keeps drawing the latest text that `port` gave, with the seconds since the start.
 * Its source is run as a thread's script, so it may use nothing else in this file.
 */
export function drawStatus(shared: SharedStatus, port: MessagePort, write: typeof writeSync): void {
  const REDRAW_MS = 100;
  // Without wrapping, a line that is too long for the window can still be erased.
  const [noWrap, wrap, eraseRest] = ["\x1b[?7l", "\x1b[?7h", "\x1b[K"];
  const { lock, isDrawn, notBefore, startedAt } = shared;
  let [text, drawn] = ["", ""];
  port.on("message", (latest: string) => (text = latest));
  setInterval(() => {
    if (!text || Atomics.compareExchange(lock, 0, 0, 1) !== 0) return;
    try {
      const line = `${text} (${Math.floor((Date.now() - startedAt) / 1000)} s)`;
      if (Date.now() < notBefore[0]! || (isDrawn[0] && line === drawn)) return;
      [isDrawn[0], drawn] = [1, line];
      write(2, `\r${eraseRest}${noWrap}${line}${wrap}`);
    } finally {
      Atomics.store(lock, 0, 0);
      Atomics.notify(lock, 0);
    }
  }, REDRAW_MS);
}
