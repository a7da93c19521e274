import { modelNamed } from "../../core/models/registry.ts";
import { isEquipped } from "../../core/project/model-rules.ts";
import type { Project } from "../../core/project/project.ts";
import type { ExportFormat } from "../../core/project/schema/export.ts";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const ExportDialog = lazy(() => import("./export-dialog.tsx"));
const RUN_DIALOGS = {
  floor: lazy(() => import("./floor-dialog.tsx")),
  city: lazy(() => import("./city-dialog.tsx")),
};

export function openExport(format: ExportFormat, only?: string): void {
  openDialog(<ExportDialog format={format} only={only} />);
}

export function canExportRun(project: Project, model: keyof typeof RUN_DIALOGS): boolean {
  return isEquipped(project, modelNamed(model));
}

export function openRunExport(model: keyof typeof RUN_DIALOGS): void {
  const RunDialog = RUN_DIALOGS[model];
  openDialog(<RunDialog />);
}
