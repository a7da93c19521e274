import { causeOf } from "../../core/project/folder/folder.ts";
import { MemoryFolder } from "../../core/project/folder/memory-folder.ts";
import { describeProblem } from "../../core/project/problems/describe.ts";
import { countOf } from "../../core/text/wording.ts";
import { requestJob } from "../state/request-job.ts";
import { setTrouble } from "../state/troubles.ts";
import { currentProject } from "../state/workspace.ts";
import { notify } from "../ui/notices.ts";
import { inWorker } from "./jobs.tsx";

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
  const { enumHistoryOf, hiddenListProblems } = await import("../../core/export/listed.ts");
  if (exports.length === 0)
    return (
      hiddenListProblems(saved)
        .map((problem) => describeProblem(problem, saved))
        .join(" ") || undefined
    );
  const history = await enumHistoryOf(saved, folder);
  const generation = await inWorker("Rewriting the exports…", (control) =>
    requestJob(saved, "exportListed", history, control),
  );
  if (!generation) return "Rewriting them was stopped. Save to finish it.";
  const { writeGenerated } = await import("../../core/export/generation.ts");
  const { changed, problems } = await writeGenerated(saved, folder, generation);
  if (changed.length > 0) notify(`Updated ${countOf(changed.length, "exported file")}.`, "success");
  const [first, ...others] = problems;
  const more = others.length > 0 ? ` And ${countOf(others.length, "more problem")}.` : "";
  return first && `${describeProblem(first, saved)}${more}`;
}
