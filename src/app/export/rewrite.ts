import { MemoryFolder } from "../../core/project/index.ts";
import { setErrorBanner } from "../state/error-banners.ts";
import { currentProject } from "../state/workspace.ts";
import { faultText, whenReachable } from "../ui/fault.tsx";

/** Brings the exports that `workbench.json` lists into step with the saved tables. */
export async function rewriteExports(): Promise<void> {
  const dismiss = () => setErrorBanner("exports", undefined);
  dismiss();
  const cause = await rewrite().catch((error: unknown) => faultText(error));
  if (cause === undefined) return;
  const text = `The game’s exports are out of date. ${cause}`;
  const actions = [
    { label: "Try again", run: rewriteExports },
    { label: "Dismiss", run: dismiss },
  ];
  setErrorBanner("exports", { text, actions });
}

/** Gives the reason if any is left out of date. */
async function rewrite(): Promise<string | undefined> {
  const { saved } = currentProject();
  const { folder } = saved.runtime;
  const { exports, problems: mistakes } = saved.config;
  if (exports.length + mistakes.length === 0 || folder instanceof MemoryFolder) return undefined;
  return (await whenReachable(() => import("./rewrite-listed.ts"))).rewriteListed(saved);
}
