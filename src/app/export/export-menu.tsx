import { Download, FileArchive, FileDiff } from "lucide-react";
import { useWorkspace } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuHeading, MenuItem } from "../ui/menu.tsx";
import { downloadChanges, downloadTables } from "./downloads.ts";

export function ExportMenu() {
  const hasFiles = useWorkspace(({ project }) => project.files.size > 0);
  const hasChanges = useWorkspace(({ project }) => project !== project.saved);
  return (
    <Menu
      align="end"
      trigger={
        <Button icon={Download} disabled={!hasFiles}>
          Export
        </Button>
      }
    >
      <MenuHeading>The game’s own files, with your edits</MenuHeading>
      <MenuItem icon={FileArchive} detail="zip" onSelect={() => void downloadTables()}>
        All tables
      </MenuItem>
      <MenuItem icon={FileDiff} disabled={!hasChanges} onSelect={() => void downloadChanges()}>
        Changed files only
      </MenuItem>
    </Menu>
  );
}
