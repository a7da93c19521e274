import { Moon, Redo2, Share2, Sun, Undo2 } from "lucide-react";
import { changeCount } from "../../core/project/index.ts";
import { countOf } from "../../core/text/index.ts";
import { ExportMenu } from "../export/export-menu.tsx";
import { FolderMenu } from "../folders/folder-menu.tsx";
import { save } from "../folders/sync/disk.ts";
import { openShare } from "../share/commands.tsx";
import { redo, undo } from "../state/history.ts";
import { showDrawer } from "../state/layout.ts";
import { toggleTheme, useTheme } from "../state/theme.ts";
import { useDeferredProject, useWorkspace } from "../state/workspace.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { thenInGrid } from "../ui/keys/focus.ts";
import { useIsNarrow } from "../state/narrow.ts";
import { PaletteButton } from "./palette/palette.tsx";
import styles from "./shell.module.css";

export function TopBar() {
  const theme = useTheme();
  const isNarrow = useIsNarrow();
  const isOpen = useWorkspace((workspace) => workspace.isOpen);
  return (
    <header className={styles.topBar}>
      <h1>
        <img src="icon.svg" alt="Balance Workbench" width={20} height={20} />
      </h1>
      <FolderMenu />
      <HistoryButtons isNarrow={isNarrow} />
      <div className={styles.middle}>
        <PaletteButton isNarrow={isNarrow} />
      </div>
      <SaveButtons isNarrow={isNarrow} />
      {!isNarrow && <ExportMenu />}
      <Button icon={Share2} aria-label="Share" disabled={!isOpen} onClick={openShare}>
        {!isNarrow && "Share"}
      </Button>
      <IconButton
        icon={theme === "dark" ? Sun : Moon}
        label={theme === "dark" ? "Light theme" : "Dark theme"}
        onClick={toggleTheme}
      />
    </header>
  );
}

function HistoryButtons({ isNarrow }: { readonly isNarrow: boolean }) {
  const done = useWorkspace(({ past }) => past.at(-1)?.label);
  const undone = useWorkspace(({ future }) => future.at(-1)?.label);
  if (isNarrow && !done && !undone) return null;
  return (
    <div className={styles.cluster}>
      <IconButton
        icon={Undo2}
        label="Undo"
        detail={done}
        disabled={!done}
        onClick={thenInGrid(undo)}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        detail={undone}
        disabled={!undone}
        onClick={thenInGrid(redo)}
      />
    </div>
  );
}

function SaveButtons({ isNarrow }: { readonly isNarrow: boolean }) {
  const count = changeCount(useDeferredProject());
  const hasEdits = useWorkspace(({ project }) => project !== project.saved);
  const isSaving = useWorkspace((workspace) => workspace.isSaving);
  if (isNarrow && !hasEdits) return null;
  return (
    <>
      {!isNarrow && (
        <Button
          look="quiet"
          className={count > 0 ? styles.unsaved : undefined}
          onClick={() => showDrawer("changes")}
        >
          {count > 0 ? countOf(count, "change") : "No changes"}
        </Button>
      )}
      <Button
        look={hasEdits ? "primary" : "plain"}
        disabled={!hasEdits || isSaving}
        onClick={thenInGrid(save)}
      >
        Save
      </Button>
    </>
  );
}
