import { describeProblem } from "../../core/project/describe.ts";
import { MemoryFolder } from "../../core/project/memory-folder.ts";
import { setTrouble } from "../folders/troubles.ts";
import { notify } from "../state/notices.ts";
import { currentProject, useWorkspace } from "../state/workspace.ts";
import { countOf } from "../ui/format.ts";
import { whenLoaded } from "./when-loaded.ts";

/** Brings the exports that `workbench.json` lists into step with the saved tables. */
export async function rewriteExports(): Promise<void> {
  const { folder } = useWorkspace.getState();
  const saved = () => currentProject().saved;
  setTrouble("exports", undefined);
  if (saved().config.exports.length === 0 || folder instanceof MemoryFolder) return;
  const [{ listedExports }, { writeGenerated }] = await Promise.all([
    import("../../core/export/listed.ts"),
    import("../../core/export/generation.ts"),
  ]);
  const generation = await whenLoaded(listedExports, saved);
  const { changed, problems } = await writeGenerated(saved(), folder, generation);
  if (changed.length > 0) notify(`Updated ${countOf(changed.length, "exported file")}.`, "success");
  const [first, ...others] = problems;
  if (!first) return;
  const more = others.length > 0 ? ` And ${countOf(others.length, "more problem")}.` : "";
  const text = `The game’s exports are out of date. ${describeProblem(first, saved())}${more}`;
  const dismiss = () => setTrouble("exports", undefined);
  setTrouble("exports", { text, actions: [{ label: "Dismiss", run: dismiss }] });
}
