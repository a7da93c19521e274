import type { Model } from "../../core/model/index.ts";
import { type ExportFormat, hasRulesFor } from "../../core/project/index.ts";
import type { Command } from "../commands/command.ts";
import { gameTabs } from "../state/plugins.ts";
import { currentProject } from "../state/workspace.ts";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const ExportDialog = lazy(() => import("./export-dialog.tsx"));
const CodeRunDialog = lazy(() => import("./code-run-dialog.tsx"));

export function openCodeRunExport(model: Model): void {
  openDialog(<CodeRunDialog model={model} />);
}

export function openExport(format: ExportFormat, only?: string): void {
  openDialog(<ExportDialog format={format} only={only} />);
}

/** An entry for each view whose run can be exported. */
export function runExports() {
  return gameTabs().flatMap(({ model, runExport }) =>
    runExport ? [{ ...runExport, model, open: () => openDialog(<runExport.Dialog />) }] : [],
  );
}

export function runExportCommands(): Command[] {
  return runExports().map(({ model, icon, detail, open }) => ({
    label: `Export this ${model.name} (${detail})…`,
    group: "Export",
    icon,
    isEnabled: () => hasRulesFor(currentProject(), model),
    run: open,
  }));
}
