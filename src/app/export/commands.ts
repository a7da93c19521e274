import { Download, FileArchive, FileDiff } from "lucide-react";
import { EXPORT_FORMATS } from "../../core/project/index.ts";
import type { Command } from "../commands/command.ts";
import { gridSelection } from "../grid/store/grid.ts";
import { currentProject } from "../state/workspace.ts";
import { downloadChanges, downloadTables } from "./downloads.ts";
import { FORMATS } from "./formats.ts";
import { openExport } from "./open.tsx";

export const commands: readonly Command[] = [
  {
    id: "export-zip",
    label: "Download all tables as a zip",
    group: "Export",
    icon: FileArchive,
    isEnabled: () => currentProject().files.size > 0,
    run: () => void downloadTables(),
  },
  {
    id: "export-changes",
    label: "Download the changed files",
    group: "Export",
    icon: FileDiff,
    isEnabled: () => currentProject() !== currentProject().saved,
    run: () => void downloadChanges(),
  },
  ...EXPORT_FORMATS.map((format) => ({
    id: `export-${format}`,
    label: `Export ${FORMATS[format].title}…`,
    group: "Export",
    icon: FORMATS[format].icon,
    isEnabled: () => currentProject().directory.length > 0,
    run: () => openExport(format),
  })),
  {
    id: "export-table",
    label: "Export this table…",
    group: "Export",
    icon: Download,
    menus: ["table"],
    isEnabled: () => gridSelection() !== undefined,
    run: () => openExport("csv", gridSelection()?.table.name),
  },
];
