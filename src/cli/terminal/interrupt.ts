import { setImmediate } from "node:timers/promises";
import { EXIT } from "./exit.ts";

/**
 * Holds Ctrl+C back while files are written, and then ends the command if it was pressed. At other
 * times the signal is left to end the process itself: a listener would wait for any computation.
 */
export async function uninterrupted<Value>(write: () => Value | Promise<Value>): Promise<Value> {
  let isInterrupted = false;
  const note = () => (isInterrupted = true);
  process.on("SIGINT", note);
  try {
    return await write();
  } finally {
    // Listeners are called when the event loop polls, which it does between two of these.
    await setImmediate();
    await setImmediate();
    process.off("SIGINT", note);
    if (isInterrupted) {
      console.error("Stopped, after finishing the write that had begun.");
      process.exit(EXIT.interrupted);
    }
  }
}
