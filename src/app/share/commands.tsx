import { Share2 } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { openDialog } from "../ui/dialog.tsx";
import { ShareDialog } from "./share-dialog.tsx";

export function openShare(): void {
  openDialog(<ShareDialog />);
}

export const commands: readonly Command[] = [
  { id: "share", label: "Share a link…", group: "Project", icon: Share2, run: openShare },
];
