import { Blocks, Download, FileArchive, FileDiff } from "lucide-react";
import { codeModelsOf, type ExportFormat, hasRulesFor } from "../../core/project/index.ts";
import { useProject, useWorkspace } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/menu.tsx";
import { downloadChanges, downloadTables } from "./downloads.ts";
import { FORMATS, GAME_FORMATS, REPORT_FORMATS } from "./formats.ts";
import { openCodeRunExport, openExport, runExports } from "./open.tsx";

export function ExportMenu() {
  const hasFiles = useWorkspace(({ project }) => project.files.size > 0);
  return (
    <Menu
      align="end"
      trigger={
        <Button icon={Download} disabled={!hasFiles}>
          Export
        </Button>
      }
    >
      <Items />
    </Menu>
  );
}

function Items() {
  const project = useProject();
  const itemFor = (format: ExportFormat) => (
    <MenuItem
      key={format}
      icon={FORMATS[format].icon}
      disabled={format === "vectors" && project.config.formulas.length === 0}
      onSelect={() => openExport(format)}
    >
      {FORMATS[format].title}…
    </MenuItem>
  );
  return (
    <>
      <MenuHeading>The game’s own files, with your edits</MenuHeading>
      <MenuItem icon={FileArchive} detail="zip" onSelect={() => void downloadTables()}>
        All tables
      </MenuItem>
      <MenuItem
        icon={FileDiff}
        disabled={project === project.saved}
        onSelect={() => void downloadChanges()}
      >
        Changed files only
      </MenuItem>
      <MenuSeparator />
      <MenuHeading>For the engine</MenuHeading>
      {GAME_FORMATS.map(itemFor)}
      {runExports()
        .filter(({ model }) => hasRulesFor(project, model))
        .map(({ model, icon, detail, open }) => (
          <MenuItem key={model.name} icon={icon} detail={detail} onSelect={open}>
            This {model.name}…
          </MenuItem>
        ))}
      {codeModelsOf(project).map((model) => (
        <MenuItem key={model.name} icon={Blocks} onSelect={() => openCodeRunExport(model)}>
          This run of {model.name}…
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuHeading>Tables, sheets and studies</MenuHeading>
      {REPORT_FORMATS.map(itemFor)}
    </>
  );
}
