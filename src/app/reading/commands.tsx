import { Files } from "lucide-react";
import { lazy } from "react";
import type { Command } from "../commands/command.ts";
import { openDialog } from "../ui/dialog.tsx";

const EntityDialog = lazy(() => import("./entity-dialog.tsx"));

export function openEntityDialog(glob?: string): void {
  openDialog(<EntityDialog suggested={glob} />);
}

export const commands: readonly Command[] = [
  {
    id: "new-entity-table",
    label: "New table from a folder of files…",
    group: "New",
    icon: Files,
    run: () => openEntityDialog(),
  },
];
