import { ifSound } from "../../core/analysis/impact/resolver.ts";
import type { Files } from "../../core/export/exported.ts";
import type { Generation } from "../../core/export/generation.ts";
import { listedExports } from "../../core/export/listed.ts";
import { type ExportRequest, exportTables, usualTables } from "../../core/export/tables.ts";
import { zipOf } from "../../core/export/zip.ts";
import { attempt } from "../../core/project/outcome.ts";
import type { Problem } from "../../core/table/problem.ts";
import type { Analysis } from "../workers/hosted.ts";
import { type Parcel, parcelOf } from "./parcel.ts";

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
}

interface Delivery {
  readonly parcel: Parcel;
  readonly notes: readonly Problem[];
  readonly skipped: readonly Problem[];
}

export const tables: Analysis<Order, Stage, Delivery> = async (project, order, resolver, tell) => {
  const { request, stem } = order;
  const awaited = (request.tables ?? usualTables(project, request.format)).filter(
    (name) => attempt(() => project.table(name)).status === "pending",
  );
  for (const [done, name] of awaited.entries()) {
    await tell({ label: `Preparing ${name}…`, share: done / awaited.length || undefined });
    await ifSound(resolver, project, (current) => current.table(name));
  }
  await tell({ label: "Writing the files…" });
  const { value } = await resolver(project, (current) =>
    exportTables(current, request, { file: "This export" }),
  );
  return { parcel: parcelOf(value.files, stem), notes: value.notes, skipped: value.skipped };
};

export const listed: Analysis<undefined, Stage, Generation> = async (project, _, resolver) =>
  (await resolver(project, listedExports)).value;

export const zip: Analysis<Files, Stage, Uint8Array> = async (_, files) => zipOf(files);
