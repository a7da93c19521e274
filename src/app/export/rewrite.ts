import { causeOf, MemoryFolder } from "../../core/project/index.ts";
import { setTrouble } from "../state/troubles.ts";
import { currentProject } from "../state/workspace.ts";

/** Brings the exports that `workbench.json` lists into step with the saved tables. */
export async function rewriteExports(): Promise<void> {
  const dismiss = () => setTrouble("exports", undefined);
  dismiss();
  const cause = await rewrite().catch(
    (error: unknown) => `They could not be made, because ${causeOf(error)}. Save to try again.`,
  );
  if (cause === undefined) return;
  const text = `The game’s exports are out of date. ${cause}`;
  setTrouble("exports", { text, actions: [{ label: "Dismiss", run: dismiss }] });
}

/** Gives the reason if any is left out of date. */
async function rewrite(): Promise<string | undefined> {
  const { saved } = currentProject();
  const { folder } = saved.runtime;
  const { exports, problems: mistakes } = saved.config;
  if (exports.length + mistakes.length === 0 || folder instanceof MemoryFolder) return undefined;
  return (await import("./rewrite-listed.ts")).rewriteListed(saved);
}
