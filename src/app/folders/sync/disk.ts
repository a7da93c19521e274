import { causeOf } from "../../../core/project/index.ts";
import { setErrorBanner } from "../../state/error-banners.ts";
import { saveEdits, takeOutsideChanges } from "./syncing.ts";

let lastTask = Promise.resolve();
let isRefreshQueued = false;

/** Saves, refreshes and changes of folder run one at a time, so that none works on stale files. */
export function enqueue(task: () => Promise<void>): Promise<void> {
  const done = lastTask.then(task);
  lastTask = done.catch(() => undefined);
  return done;
}

/** Takes in changes made outside the workbench, and moves the unsaved edits onto them. */
export function refresh(): void {
  if (isRefreshQueued) return;
  isRefreshQueued = true;
  void enqueue(async () => {
    isRefreshQueued = false;
    try {
      await takeOutsideChanges();
      setErrorBanner("reading", undefined);
    } catch (error) {
      const text = `Changes on disk are not being followed, because ${causeOf(error)}. Your edits are kept.`;
      setErrorBanner("reading", { text, actions: [{ label: "Try again", run: refresh }] });
    }
  });
}

export const save = () => enqueue(saveEdits);
