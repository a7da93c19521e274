import { Share2 } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const ShareDialog = lazy(() => import("./share-dialog.tsx"));

export function openShare(): void {
  openDialog(<ShareDialog />);
}

export const commands: readonly Command[] = [
  { id: "share", label: "Share a link…", group: "Project", icon: Share2, run: openShare },
];
