import { FileUp, FolderOpen, GitMerge, Link } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { useWorkspace } from "../state/workspace.ts";
import { openDialog } from "../ui/dialog.tsx";
import { chooseFiles, chooseFolder } from "./choose-source.ts";
import { ConflictsDialog } from "./conflicts-dialog.tsx";
import { OpenLinkDialog } from "./open-link-dialog.tsx";

export function reviewConflicts(): void {
  openDialog(<ConflictsDialog />);
}

export function askForLink(): void {
  openDialog(<OpenLinkDialog />);
}

export const commands: readonly Command[] = [
  {
    id: "open-folder",
    label: "Open folder…",
    group: "Project",
    icon: FolderOpen,
    keys: ["Mod+O"],
    whileTyping: true,
    run: chooseFolder,
  },
  {
    id: "open-files",
    label: "Open files or a zip…",
    group: "Project",
    icon: FileUp,
    run: chooseFiles,
  },
  { id: "open-link", label: "Open a link…", group: "Project", icon: Link, run: askForLink },
  {
    id: "review-conflicts",
    label: "Review conflicts",
    group: "Project",
    icon: GitMerge,
    isEnabled: () => useWorkspace.getState().conflicts.length > 0,
    run: reviewConflicts,
  },
];
