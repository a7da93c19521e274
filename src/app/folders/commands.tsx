import { FileUp, FolderOpen, GitMerge, Link } from "lucide-react";
import { inGroup } from "../commands/command.ts";
import { useWorkspace } from "../state/workspace.ts";
import { openDialog } from "../ui/dialog.tsx";
import { chooseFiles, chooseFolder } from "./choose-source.ts";
import { ConflictsDialog } from "./conflicts-dialog.tsx";
import { OpenLinkDialog } from "./open-link-dialog.tsx";

export const reviewConflicts = () => openDialog(<ConflictsDialog />);
export const askForLink = () => openDialog(<OpenLinkDialog />);

export const commands = inGroup("Project", [
  {
    label: "Open folder…",
    icon: FolderOpen,
    keys: ["Mod+O"],
    whileTyping: true,
    run: chooseFolder,
  },
  { label: "Open files or a zip…", icon: FileUp, run: chooseFiles },
  { label: "Open a link…", icon: Link, run: askForLink },
  {
    label: "Review conflicts",
    icon: GitMerge,
    isEnabled: () => useWorkspace.getState().conflicts.length > 0,
    run: reviewConflicts,
  },
]);
