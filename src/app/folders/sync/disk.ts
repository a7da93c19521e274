import { causeOf } from "../../../core/project/folder/folder.ts";
import { setTrouble } from "../../state/troubles.ts";
import { notify } from "../../ui/notices.ts";

let queue: Promise<unknown> = Promise.resolve();
let isRefreshDue = false;

export const fetchSyncing = () => import("./syncing.ts");

/** Saves, re-readings and changes of folder take turns, so none works from files since replaced. */
export function inTurn(task: () => Promise<void>): Promise<void> {
  const turn = queue.then(task);
  queue = turn.catch(() => undefined);
  return turn;
}

/** Takes in changes made outside the workbench, and moves the unsaved edits onto them. */
export function refresh(): void {
  if (isRefreshDue) return;
  isRefreshDue = true;
  void inTurn(async () => {
    isRefreshDue = false;
    try {
      await (await fetchSyncing()).takeOutsideChanges();
      setTrouble("reading", undefined);
    } catch (error) {
      const text = `Changes on disk are not being followed, because ${causeOf(error)}. Your edits are kept.`;
      setTrouble("reading", { text, actions: [{ label: "Try again", run: refresh }] });
    }
  });
}

export function save(): Promise<void> {
  return inTurn(async () => (await fetchSyncing()).saveEdits()).catch((error: unknown) =>
    notify(`Nothing was saved, because ${causeOf(error)}. Reload: your edits are kept.`, "error"),
  );
}
