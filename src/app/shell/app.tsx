import clsx from "clsx";
import { Tooltip } from "radix-ui";
import { useDeferredValue, useEffect } from "react";
import { type Command, CommandRegistry } from "../commands/command.ts";
import { FolderBanners } from "../folders/folder-banners.tsx";
import { PresetBanner } from "../presets/preset-banner.tsx";
import { ProposalBanner } from "../proposal/proposal-banner.tsx";
import { ArrivalBanner } from "../share/link-banner.tsx";
import { useErrorBanners } from "../state/error-banners.ts";
import { useWorkspace } from "../state/workspace.ts";
import { DialogHost, UnderDialogs } from "../ui/dialog.tsx";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { FaultLine } from "../ui/fault.tsx";
import { Loading } from "../ui/message.tsx";
import { Notices } from "./notices.tsx";
import { Panes } from "./panes.tsx";
import { TopBar } from "./top-bar.tsx";
import narrow from "./narrow.module.css";
import styles from "./shell.module.css";

export function App({ commands }: { readonly commands: readonly Command[] }) {
  // Deferred, so that the first drawing of the panes is made in slices.
  const cannotOpen = useErrorBanners((banners) => banners.has("opening"));
  const isOpen = useDeferredValue(useWorkspace((workspace) => workspace.isOpen));
  const title = useWorkspace(
    ({ project }) => `${project === project.saved ? "" : "● "}${project.runtime.folder.name}`,
  );
  useEffect(() => {
    if (isOpen) document.title = `${title} – Balance Workbench`;
  }, [isOpen, title]);

  return (
    <CommandRegistry value={commands}>
      <Tooltip.Provider delayDuration={400}>
        <UnderDialogs className={styles.app}>
          <ErrorBoundary fallback={FaultLine}>
            <TopBar />
          </ErrorBoundary>
          <main className={clsx(styles.main, narrow.scroller)}>
            <ErrorBoundary fallback={FaultLine}>
              <FolderBanners />
            </ErrorBoundary>
            <ErrorBoundary fallback={FaultLine}>
              <ArrivalBanner />
              <ProposalBanner />
              {isOpen && <PresetBanner />}
            </ErrorBoundary>
            {isOpen ? (
              <div className={clsx(styles.main, narrow.tall)}>
                <Panes />
              </div>
            ) : (
              !cannotOpen && <Loading title="Opening the project…" />
            )}
          </main>
        </UnderDialogs>
        <DialogHost />
        <Notices />
      </Tooltip.Provider>
    </CommandRegistry>
  );
}
