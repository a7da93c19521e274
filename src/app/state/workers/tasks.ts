import {
  type Impact,
  impactOf,
  rankCells,
  sweepQuantity,
  tune,
} from "../../../core/analysis/index.ts";
import {
  type EnumHistory,
  type Exported,
  type ExportRequest,
  exportTables,
  type Files,
  type Generation,
  listedExports,
  parcelOf,
  usualTables,
  withNestedEdits,
  zipOf,
} from "../../../core/export/index.ts";
import { attempt, type Project, resolve, resolveOrUndefined } from "../../../core/project/index.ts";
import type { Task } from "../../../core/runtime/index.ts";
import type { Problem } from "../../../core/table/index.ts";
import { largeDraftOf, restoreWhole } from "./large-draft.ts";

/** How far an export has come. */
export interface ExportProgress {
  readonly label: string;
  /** From 0 to 1, where that can be known. */
  readonly share?: number;
}

interface ExportJob {
  readonly request: ExportRequest;
  /** Names the zip, if there are several files. */
  readonly stem: string;
  readonly history: EnumHistory | undefined;
}

interface ExportResult extends Omit<Exported, "files"> {
  readonly name: string;
  readonly content: Blob;
  readonly skipped: readonly Problem[];
}

/** A blob reaches the page without a copy, which for a large export would hold the page up. */
const blobOf = (bytes: Uint8Array) => new Blob([bytes.slice()]);

const exportChosen: Task<ExportJob, ExportProgress, ExportResult> = async (edited, order, tell) => {
  const { request, stem, history } = order;
  const project = withNestedEdits(edited);
  const awaited = (request.tables ?? usualTables(project, request.format)).filter(
    (name) => attempt(() => project.table(name)).status === "pending",
  );
  for (const [done, name] of awaited.entries()) {
    await tell({ label: `Preparing ${name}…`, share: done / awaited.length || undefined });
    await resolveOrUndefined(project, (current) => current.table(name));
  }
  await tell({ label: "Writing the files…" });
  const { files, ...rest } = await resolve(project, (current) =>
    exportTables(current, request, { file: "This export" }, history),
  );
  const { name, bytes } = parcelOf(files, stem);
  return { ...rest, name, content: blobOf(bytes) };
};

const exportListed: Task<EnumHistory, ExportProgress, Generation> = async (project, history) =>
  await resolve(project, (current) => listedExports(current, history));

const zip: Task<Files, ExportProgress, Blob> = async (_, files) => blobOf(zipOf(files));

const draft: Task<undefined, never, Blob> = (project) => resolve(project, largeDraftOf);

/** The long jobs that a worker does on its copy of a project. */
export const TASKS = {
  impact: (after: Project, _: undefined, report: (impact: Impact) => unknown) =>
    impactOf({ before: after.saved, after }, report),
  rank: rankCells,
  sweep: sweepQuantity,
  tune,
  exportTables: exportChosen,
  exportListed,
  zip,
  draft,
  restore: restoreWhole,
};
