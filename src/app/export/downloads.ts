import type { Files } from "../../core/export/exported.ts";
import { describeProblem } from "../../core/project/describe.ts";
import { causeOf } from "../../core/project/folder.ts";
import { Failure } from "../../core/table/problem.ts";
import { notify } from "../state/notices.ts";
import { currentProject, useWorkspace } from "../state/workspace.ts";
import { download } from "../ui/download.ts";

/** Runs an export, and tells the designer if it fails. */
export async function exporting(work: () => Promise<unknown>): Promise<void> {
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

/** One file as it is, or several as a zip of this name. Gives the name of what was downloaded. */
export async function downloadFiles(files: Files, zipName: string): Promise<string> {
  const { zipOf } = await import("../../core/export/zip.ts");
  const [first] = files;
  const isAlone = first && files.size === 1;
  const name = isAlone ? first[0].replace(/.*\//, "") : `${zipName}.zip`;
  download(name, isAlone ? first[1] : zipOf(files));
  return name;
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
    const { changedFiles } = await import("../../core/export/zip.ts");
    const { files, removed } = changedFiles(project);
    const lines = removed.length > 0 ? [`Delete from your own copy: ${removed.join(", ")}.`] : [];
    if (files.size > 0) {
      const name = await downloadFiles(files, `${folder.name} changes`);
      lines.unshift(
        `Downloaded ${name}. The changes stay listed here, as the originals are untouched.`,
      );
    }
    notify(lines.join("\n") || "No file has changed.", files.size > 0 ? "success" : "info");
  });
}
