import { GitMerge, type LucideIcon, TriangleAlert, Unplug } from "lucide-react";
import { countOf } from "../../core/text/index.ts";
import { downloadChanges } from "../export/downloads.ts";
import { type ErrorBanner, useErrorBanners } from "../state/error-banners.ts";
import { useWorkspace } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { reviewConflicts } from "./commands.tsx";
import { DropZone } from "./drop-zone.tsx";
import { useConnection } from "./server-folder.ts";
import styles from "./folders.module.css";

export function FolderBanners() {
  const connection = useConnection();
  // A lost server is why the folder cannot be read, and has its own banner.
  const banners = [...useErrorBanners()].filter(
    ([name]) => name !== "reading" || connection === "connected",
  );
  const conflictCount = useWorkspace(({ conflicts }) => conflicts.length);
  return (
    <>
      {connection !== "connected" && <ConnectionBanner isReplaced={connection === "replaced"} />}
      {banners.map(([name, banner]) => (
        <Banner key={name} icon={TriangleAlert} {...banner} />
      ))}
      {conflictCount > 0 && (
        <Banner
          icon={GitMerge}
          text={`${countOf(conflictCount, "conflict")} between your edits and other changes. These edits are neither shown nor saved until you choose.`}
          actions={[{ label: "Review", run: reviewConflicts }]}
        />
      )}
      <DropZone />
    </>
  );
}

function ConnectionBanner({ isReplaced }: { readonly isReplaced: boolean }) {
  const name = useWorkspace(({ project }) => project.runtime.folder.name);
  const hasChanges = useWorkspace(({ project }) => project !== project.saved);
  const cause = isReplaced ? "This address now serves another folder." : "The server has stopped.";
  return (
    <Banner
      icon={Unplug}
      text={`${cause} Your edits are kept in this browser. To save them, run “balance open” on ${name} again${isReplaced ? ", on this port" : ""}.`}
      actions={[
        ...(hasChanges ? [{ label: "Download changes", run: downloadChanges }] : []),
        ...(isReplaced ? [{ label: "Open the other folder", run: () => location.reload() }] : []),
      ]}
    />
  );
}

function Banner({ icon: Icon, text, actions }: ErrorBanner & { readonly icon: LucideIcon }) {
  return (
    <div role="alert" className={styles.banner}>
      <Icon aria-hidden />
      <p>{text}</p>
      {actions.map(({ label, run }) => (
        <Button key={label} onClick={run}>
          {label}
        </Button>
      ))}
    </div>
  );
}
