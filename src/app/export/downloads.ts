import { changedFiles, type Files, parcelOf, tunedFiles } from "../../core/export/index.ts";
import { Failure } from "../../core/table/index.ts";
import { problemText } from "../state/place-text.ts";
import { requestJob } from "../state/workers/request-job.ts";
import { currentProject } from "../state/workspace.ts";
import { download } from "../ui/download.ts";
import { faultText } from "../ui/fault.tsx";
import { notify } from "../ui/notices.ts";
import { inWorker } from "./jobs.tsx";

/** Runs an export, and tells the designer if it fails. */
export async function exporting(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    const causes =
      error instanceof Failure
        ? error.problems.map((problem) => problemText(problem, currentProject()))
        : [faultText(error)];
    notify(["Nothing was downloaded.", ...causes].join("\n"), "error");
  }
}

/** One file as it is, or several as a zip of this name. Gives the name of what was downloaded. */
export function downloadFiles(files: Files, stem: string): string {
  const { name, bytes } = parcelOf(files, stem);
  download(name, bytes);
  return name;
}

/** Every table file, with the edits in it, as a zip. */
export function downloadTables(): Promise<void> {
  return exporting(async () => {
    const project = currentProject();
    const files = await tunedFiles(project, project.runtime.folder, (note) => notify(note));
    const zip = await inWorker("Making the zip…", (control) =>
      requestJob(project, "zip", files, control),
    );
    if (zip) download(`${project.runtime.folder.name}.zip`, zip);
  });
}

/**
 * Only the files that have edits: one as it is, or several as a zip. The edits stay edits. This is
 * how they are rescued when the server has gone, so it needs no worker and no further script.
 */
export function downloadChanges(): Promise<void> {
  return exporting(() => {
    const project = currentProject();
    const { files, removed } = changedFiles(project);
    const lines = removed.length > 0 ? [`Delete from your own copy: ${removed.join(", ")}.`] : [];
    if (files.size > 0) {
      const name = downloadFiles(files, `${project.runtime.folder.name} changes`);
      lines.unshift(
        `Downloaded ${name}. The changes stay listed here, as the originals are untouched.`,
      );
    }
    notify(lines.join("\n") || "No file has changed.", files.size > 0 ? "success" : "info");
  });
}
