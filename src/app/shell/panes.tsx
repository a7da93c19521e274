import { useLayout } from "../state/layout.ts";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { FaultLine } from "../ui/fault.tsx";
import { Drawer, DrawerTabs } from "./drawer.tsx";
import { useIsNarrow } from "./narrow.ts";
import styles from "./panes.module.css";
import { PreviewPane } from "./preview-pane.tsx";
import { Resizable } from "./resizable.tsx";
import { TableList } from "./table-list.tsx";
import { TablePane } from "./table-pane.tsx";

/** Tables beside the preview, over the drawer. Their sizes are remembered. */
export function Panes() {
  const filling = useLayout((layout) => layout.filling);
  const isNarrow = useIsNarrow();
  const hasDrawer = useLayout((layout) => layout.drawer !== undefined);
  return (
    <>
      <div className={styles.down}>
        <div className={styles.across}>
          {filling !== "preview" && !isNarrow && (
            <Resizable name="list">
              <ErrorBoundary>
                <TableList />
              </ErrorBoundary>
            </Resizable>
          )}
          {filling !== "preview" && (
            <div className={styles.table}>
              <ErrorBoundary>
                <TablePane />
              </ErrorBoundary>
            </div>
          )}
          {filling !== "tables" && (
            <Resizable name="preview" isAlone={filling === "preview"}>
              <PreviewPane />
            </Resizable>
          )}
        </div>
        {hasDrawer && (
          <Resizable name="drawer">
            <Drawer />
          </Resizable>
        )}
      </div>
      <ErrorBoundary fallback={FaultLine}>
        <DrawerTabs />
      </ErrorBoundary>
    </>
  );
}
