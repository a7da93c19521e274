import { enumHistoryOf, hiddenListProblems, writeGenerated } from "../../core/export/index.ts";
import type { Project } from "../../core/project/index.ts";
import { countOf } from "../../core/text/index.ts";
import { problemText } from "../state/place-text.ts";
import { requestJob } from "../state/workers/request-job.ts";
import { notify } from "../ui/notices.ts";
import { inWorker } from "./jobs.tsx";

/** Gives the reason if any is left out of date. It brings the export writers, so it is loaded on demand. */
export async function rewriteListed(saved: Project): Promise<string | undefined> {
  const { folder } = saved.runtime;
  if (saved.config.exports.length === 0) {
    const problems = hiddenListProblems(saved).map((problem) => problemText(problem, saved));
    return problems.join(" ") || undefined;
  }
  const history = await enumHistoryOf(saved, folder);
  const generation = await inWorker("Rewriting the exports…", (control) =>
    requestJob(saved, "exportListed", history, control),
  );
  if (!generation) return "Rewriting them was stopped.";
  const { changed, problems } = await writeGenerated(saved, folder, generation);
  if (changed.length > 0) notify(`Updated ${countOf(changed.length, "exported file")}.`, "success");
  const [first, ...others] = problems;
  const more = others.length > 0 ? ` And ${countOf(others.length, "more problem")}.` : "";
  return first && `${problemText(first, saved)}${more}`;
}
