import {
  Check,
  ChevronDown,
  Files,
  FileUp,
  Folder,
  FolderOpen,
  Gamepad2,
  Globe,
  Link,
} from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/menu.tsx";
import { CAN_SAVE_TO_FOLDERS, chooseFiles, chooseFolder, reopen } from "./choose-source.ts";
import { askForLink } from "./commands.tsx";
import { OWN_SOURCES, recentSources, type Source } from "./sources.ts";
import { useSource } from "./switching.ts";
import { foldersWithDrafts } from "./sync/draft-store.ts";
import styles from "./folders.module.css";

const ICONS = { server: Folder, handle: Folder, copy: Files, sample: Gamepad2, published: Globe };

export function FolderMenu() {
  const { source, isOpening } = useSource();
  return (
    <Menu
      trigger={
        <Button look="quiet" icon={ICONS[source?.kind ?? "handle"]} className={styles.trigger}>
          <span className={styles.name}>{isOpening ? "Opening…" : (source?.name ?? "Open")}</span>
          <ChevronDown aria-hidden />
        </Button>
      }
    >
      {source && (
        <MenuHeading>
          <span className={styles.whereabouts}>{whereabouts(source)}</span>
        </MenuHeading>
      )}
      <MenuItem
        icon={FolderOpen}
        detail={CAN_SAVE_TO_FOLDERS ? "saves in place" : "saves by download"}
        onSelect={chooseFolder}
      >
        Open folder…
      </MenuItem>
      <MenuItem icon={FileUp} detail="or drop them here" onSelect={chooseFiles}>
        Open files or a zip…
      </MenuItem>
      <MenuItem icon={Link} onSelect={askForLink}>
        Open a link…
      </MenuItem>
      <MenuSeparator />
      <MenuHeading>Recent</MenuHeading>
      <Recents openId={source?.id} />
    </Menu>
  );
}

function whereabouts(source: Source): string {
  if (source.kind === "server") return `Save writes to ${source.location}`;
  if (source.kind === "handle") return `Save writes to your folder ${source.name}`;
  return "No folder on disk: Save downloads the changed files";
}

function Recents({ openId }: { readonly openId: string | undefined }) {
  const [recents, setRecents] = useState<readonly Source[]>([]);
  const [unsaved, setUnsaved] = useState<ReadonlySet<string>>();
  useEffect(() => {
    void recentSources().then(setRecents);
    foldersWithDrafts().then(setUnsaved, () => undefined);
  }, []);
  return [...OWN_SOURCES, ...recents].map((source) => (
    <MenuItem
      key={source.id}
      icon={source.id === openId ? Check : ICONS[source.kind]}
      aria-current={source.id === openId}
      detail={unsaved?.has(source.id) ? "unsaved edits" : undefined}
      onSelect={() => reopen(source)}
    >
      <span className={styles.name}>{source.name}</span>
    </MenuItem>
  ));
}
