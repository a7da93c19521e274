import { Lightbulb, X } from "lucide-react";
import { listingOf, tableForRole } from "../../core/project/index.ts";
import { useGrids } from "../grid/store/grid.ts";
import { navigate, useParameter } from "../state/address.ts";
import { useLayout } from "../state/layout.ts";
import { useOpenTable } from "../state/open-table.ts";
import { gameTabs } from "../state/plugins.ts";
import { useWorkspace } from "../state/workspace.ts";
import { IconButton, LinkButton } from "../ui/button.tsx";
import styles from "./shell.module.css";

const dismiss = () => void useLayout.setState({ knowsTheLoop: true });

useWorkspace.subscribe(({ past }) => {
  if (past.length > 0 && !useLayout.getState().knowsTheLoop) dismiss();
});

/** Points out the main loop until the first edit. */
export function FirstVisitTip() {
  const view = useParameter("view");
  // The table that opens first may have no effect on this view.
  const role = gameTabs().find(({ name }) => name === view)?.roleToTry;
  const table = useWorkspace(
    ({ project }) => role && listingOf(project, tableForRole(project, role))?.name,
  );
  const open = useOpenTable();
  const isEditable = useGrids((grids) => grids.open?.view.revision !== undefined);
  if (useLayout((layout) => layout.knowsTheLoop) || !isEditable) return null;
  return (
    <div className={styles.tip}>
      <Lightbulb aria-hidden />
      <p>
        Type over a number{" "}
        {table && table !== open && (
          <>
            in <LinkButton onClick={() => navigate({ table })}>{table}</LinkButton>
          </>
        )}{" "}
        and the preview follows. Files change only on Save.
      </p>
      <IconButton icon={X} label="Hide this tip" onClick={dismiss} />
    </div>
  );
}
