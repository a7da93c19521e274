import { Files } from "lucide-react";
import { inGroup } from "../commands/command.ts";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const EntityDialog = lazy(() => import("./entity-dialog.tsx"));

export function openEntityDialog(glob?: string): void {
  openDialog(<EntityDialog suggested={glob} />);
}

export const commands = inGroup("New", [
  { label: "New table from a folder of files…", icon: Files, run: () => openEntityDialog() },
]);
