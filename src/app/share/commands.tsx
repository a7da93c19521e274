import { Share2 } from "lucide-react";
import { inGroup } from "../commands/command.ts";
import { openDialog } from "../ui/dialog.tsx";
import { ShareDialog } from "./share-dialog.tsx";

export const openShare = () => openDialog(<ShareDialog />);

export const commands = inGroup("Project", [
  { label: "Share a link…", icon: Share2, run: openShare },
]);
