import { Download, FileArchive, FileDiff } from "lucide-react";
import { EXPORT_FORMATS } from "../../core/project/index.ts";
import { inGroup } from "../commands/command.ts";
import { gridSelection } from "../grid/store/grid.ts";
import { currentProject } from "../state/workspace.ts";
import { downloadChanges, downloadTables } from "./downloads.ts";
import { FORMATS } from "./formats.ts";
import { openExport } from "./open.tsx";

export const commands = inGroup("Export", [
  {
    label: "Download all tables as a zip",
    icon: FileArchive,
    isEnabled: () => currentProject().files.size > 0,
    run: () => void downloadTables(),
  },
  {
    label: "Download the changed files",
    icon: FileDiff,
    isEnabled: () => currentProject() !== currentProject().saved,
    run: () => void downloadChanges(),
  },
  ...EXPORT_FORMATS.map((format) => ({
    label: `Export ${FORMATS[format].title}…`,
    icon: FORMATS[format].icon,
    isEnabled: () => currentProject().directory.length > 0,
    run: () => openExport(format),
  })),
  {
    label: "Export this table…",
    icon: Download,
    menus: ["table"],
    isEnabled: () => gridSelection() !== undefined,
    run: () => openExport("csv", gridSelection()?.table.name),
  },
]);
