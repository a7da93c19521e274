import { createStore } from "zustand";
import { causeOf } from "../../../core/project/index.ts";
import { setTrouble } from "../../state/troubles.ts";
import { saveEdits, takeOutsideChanges } from "./syncing.ts";

const queue = createStore(() => ({ last: Promise.resolve(), hasRefresh: false }));

/** Saves, refreshes and changes of folder run one at a time, so that none works on stale files. */
export function enqueue(task: () => Promise<void>): Promise<void> {
  const done = queue.getState().last.then(task);
  queue.setState({ last: done.catch(() => undefined) });
  return done;
}

/** Takes in changes made outside the workbench, and moves the unsaved edits onto them. */
export function refresh(): void {
  if (queue.getState().hasRefresh) return;
  queue.setState({ hasRefresh: true });
  void enqueue(async () => {
    queue.setState({ hasRefresh: false });
    try {
      await takeOutsideChanges();
      setTrouble("reading", undefined);
    } catch (error) {
      const text = `Changes on disk are not being followed, because ${causeOf(error)}. Your edits are kept.`;
      setTrouble("reading", { text, actions: [{ label: "Try again", run: refresh }] });
    }
  });
}

export function save(): Promise<void> {
  return enqueue(saveEdits);
}
