import { isEquipped } from "../../core/project/studies/model-rules.ts";
import type { ExportFormat } from "../../core/project/config/export-schema.ts";
import type { Project } from "../../core/project/state/project.ts";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const ExportDialog = lazy(() => import("./export-dialog.tsx"));
const RUN_DIALOGS = {
  floor: lazy(() => import("../../games/dungeon/views/floor/floor-dialog.tsx")),
  city: lazy(() => import("../../games/city/views/city-dialog.tsx")),
};

export function openExport(format: ExportFormat, only?: string): void {
  openDialog(<ExportDialog format={format} only={only} />);
}

export function canExportRun(project: Project, model: keyof typeof RUN_DIALOGS): boolean {
  const known = project.runtime.models.find(({ name }) => name === model);
  return known !== undefined && isEquipped(project, known);
}

export function openRunExport(model: keyof typeof RUN_DIALOGS): void {
  const RunDialog = RUN_DIALOGS[model];
  openDialog(<RunDialog />);
}

export const fetchDownloads = () => import("./downloads.ts");

export function startDownload(what: "downloadChanges" | "downloadTables"): void {
  void fetchDownloads().then((downloads) => downloads[what]());
}
