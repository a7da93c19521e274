import type { EnumHistory } from "../../core/export/csharp/history.ts";
import type { Exported, Files } from "../../core/export/output/exported.ts";
import type { Generation } from "../../core/export/generation.ts";
import { listedExports } from "../../core/export/listed.ts";
import { withNestedEdits } from "../../core/export/nesting.ts";
import { type Parcel, parcelOf } from "../../core/export/parcel.ts";
import { type ExportRequest, exportTables, usualTables } from "../../core/export/tables.ts";
import { zipOf } from "../../core/export/output/zip.ts";
import { attempt } from "../../core/project/state/outcome.ts";
import { resolve, resolveOrUndefined } from "../../core/project/state/project.ts";
import type { Task } from "../../core/runtime/serve-worker.ts";
import type { Problem } from "../../core/table/problem.ts";

/** How far an export has come. */
export interface Stage {
  readonly label: string;
  /** From 0 to 1, where that can be known. */
  readonly share?: number;
}

interface Order {
  readonly request: ExportRequest;
  /** Names the zip, if there are several files. */
  readonly stem: string;
  readonly history: EnumHistory | undefined;
}

interface Delivery extends Omit<Exported, "files"> {
  readonly parcel: Parcel;
  readonly skipped: readonly Problem[];
}

const tables: Task<Order, Stage, Delivery> = async (edited, order, tell) => {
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
  const value = await resolve(project, (current) =>
    exportTables(current, request, { file: "This export" }, history),
  );
  const { files, ...rest } = value;
  return { ...rest, parcel: parcelOf(files, stem) };
};

const listed: Task<EnumHistory, Stage, Generation> = async (project, history) =>
  await resolve(project, (current) => listedExports(current, history));

const zip: Task<Files, Stage, Uint8Array> = async (_, files) => zipOf(files);

export const EXPORT_TASKS = { exportTables: tables, exportListed: listed, zip };
