import { startTransition, useEffect, useState } from "react";
import { Group, Panel, Separator, useDefaultLayout } from "react-resizable-panels";
import { useLayout } from "../state/layout.ts";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { FaultLine } from "../ui/fault.tsx";
import { Drawer, DrawerTabs } from "./drawer.tsx";
import { useIsNarrow } from "../state/narrow.ts";
import { PreviewPane } from "./preview-pane.tsx";
import { TableList } from "./table-list.tsx";
import { TablePane } from "./table-pane.tsx";
import styles from "./shell.module.css";

/** Tables beside the preview, over the drawer. Their sizes are remembered. */
export function Panes() {
  const filling = useLayout((layout) => layout.filling);
  const stage = useStages(2);
  const isNarrow = useIsNarrow();
  const drawer = useLayout((layout) => layout.drawer);
  const hasDrawer = drawer !== undefined;
  const panelIds = [
    ...(filling === "preview" ? [] : [...(isNarrow ? [] : ["list"]), "table"]),
    ...(filling === "tables" ? [] : ["preview"]),
  ];
  const across = useDefaultLayout({ id: "across", panelIds });
  const down = useDefaultLayout({
    id: "down",
    panelIds: hasDrawer ? ["work", "drawer"] : ["work"],
  });

  // A narrow page scrolls, and its drawer opens below the fold.
  useEffect(() => {
    if (isNarrow && drawer) document.querySelector("[aria-label=Drawer]")?.scrollIntoView();
  }, [isNarrow, drawer]);

  return (
    <>
      <Group
        orientation="vertical"
        className={styles.panes}
        aria-busy={stage < 2}
        defaultLayout={down.defaultLayout}
        onLayoutChanged={down.onLayoutChanged}
      >
        <Panel id="work" minSize={160}>
          <Group defaultLayout={across.defaultLayout} onLayoutChanged={across.onLayoutChanged}>
            {filling !== "preview" && !isNarrow && (
              <>
                <Panel
                  id="list"
                  defaultSize={172}
                  minSize={110}
                  maxSize={400}
                  collapsible
                  groupResizeBehavior="preserve-pixel-size"
                >
                  <ErrorBoundary>{stage >= 2 && <TableList />}</ErrorBoundary>
                </Panel>
                <Separator className={styles.divider} aria-label="Width of the table list" />
              </>
            )}
            {filling !== "preview" && (
              <Panel id="table" minSize={260}>
                <ErrorBoundary>{stage >= 1 && <TablePane />}</ErrorBoundary>
              </Panel>
            )}
            {!filling && <Separator className={styles.divider} aria-label="Width of the preview" />}
            {filling !== "tables" && (
              <Panel id="preview" defaultSize="45%" minSize={320}>
                {stage >= 2 && <PreviewPane />}
              </Panel>
            )}
          </Group>
        </Panel>
        {hasDrawer && (
          <>
            <Separator className={styles.divider} aria-label="Height of the drawer" />
            <Panel
              id="drawer"
              defaultSize="32%"
              minSize={100}
              groupResizeBehavior="preserve-pixel-size"
            >
              <Drawer />
            </Panel>
          </>
        )}
      </Group>
      <ErrorBoundary fallback={FaultLine}>
        <DrawerTabs />
      </ErrorBoundary>
    </>
  );
}

/** Counts from 0 to `last`, a drawing at a time. Laying out every pane at once would be a long task. */
function useStages(last: number): number {
  const [stage, setStage] = useState(0);
  useEffect(() => {
    if (stage < last) startTransition(() => setStage(stage + 1));
  }, [stage, last]);
  return stage;
}
