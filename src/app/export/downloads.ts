import { describeProblem } from "../../core/project/describe.ts";
import { causeOf } from "../../core/project/folder.ts";
import { Failure } from "../../core/table/problem.ts";
import { notify } from "../state/notices.ts";
import { currentProject, useWorkspace } from "../state/workspace.ts";
import { download } from "../ui/download.ts";

/** Runs an export, and tells the designer if it fails. */
async function exporting(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const causes =
      error instanceof Failure
        ? error.problems.map((problem) => describeProblem(problem, currentProject()))
        : [causeOf(error)];
    notify(["Nothing was downloaded.", ...causes].join("\n"), "error");
  }
}

/** Every table file, with the edits in it, as a zip. */
export function downloadTables(): Promise<void> {
  return exporting(async () => {
    const { project, folder } = useWorkspace.getState();
    const { tunedFiles, zipOf } = await import("../../core/export/zip.ts");
    download(`${folder.name}.zip`, zipOf(await tunedFiles(project, folder)));
  });
}

/** Only the files that have edits: one as it is, or several as a zip. The edits stay edits. */
export function downloadChanges(): Promise<void> {
  return exporting(async () => {
    const { project, folder } = useWorkspace.getState();
    const { changedFiles, zipOf } = await import("../../core/export/zip.ts");
    const { files, removed } = changedFiles(project);
    const [first] = files;
    const lines = removed.length > 0 ? [`Delete from your own copy: ${removed.join(", ")}.`] : [];
    if (first) {
      const isAlone = files.size === 1;
      const name = isAlone ? first[0].replace(/.*\//, "") : `${folder.name} changes.zip`;
      download(name, isAlone ? first[1] : zipOf(files));
      lines.unshift(
        `Downloaded ${name}. The changes stay listed here, as the originals are untouched.`,
      );
    }
    notify(lines.join("\n") || "No file has changed.", first ? "success" : "info");
  });
}
