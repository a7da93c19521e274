import { FileArchive, FileDiff } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { currentProject } from "../state/workspace.ts";
import { downloadChanges, downloadTables } from "./downloads.ts";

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
];
