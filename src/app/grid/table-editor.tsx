import { Pencil } from "lucide-react";
import { memo, useCallback, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { type Outcome, peek, type Project } from "../../core/project/index.ts";
import { findNamed, type Table } from "../../core/table/index.ts";
import { CommandMenu } from "../commands/command-menu.tsx";
import { settleBeforeCommands } from "../commands/command.ts";
import { useProblems } from "../results/problem-watch.ts";
import { Rerunning, WhenReady } from "../results/when-ready.tsx";
import { openSheetBuilder } from "../sheets/open.tsx";
import { useProposedProject } from "../state/proposal.ts";
import { useBeforeAndAfter, useOutcome } from "../state/use-outcome.ts";
import { currentProject, useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { focusGrid, isWaitingForGrid } from "../ui/keys/focus.ts";
import { finishDraft } from "./actions/draft.ts";
import { followEdits } from "./actions/layout.ts";
import { CellBar } from "./bars/cell-bar.tsx";
import { ExplainPane } from "./bars/explain-pane.tsx";
import { FindBar } from "./bars/find-bar.tsx";
import { NoRows } from "./bars/no-rows.tsx";
import { StatusBar } from "./bars/status-bar.tsx";
import { Toolbar } from "./bars/toolbar.tsx";
import { ViewChips } from "./bars/view-chips.tsx";
import { GridBody } from "./body/grid-body.tsx";
import { type Grid, useGrids } from "./store/grid.ts";
import type { Selection } from "./store/selection.ts";
import { useArrangement } from "./store/use-arrangement.ts";
import { useGrid } from "./use-grid.ts";
import { useReveal } from "./use-reveal.ts";
import type { Field } from "./view/field.ts";
import { projectFields, withProblems, withProposal } from "./view/project-fields.ts";
import styles from "./bars/bars.module.css";

/** The project's table, sheet or study of that name, with the bars around it. */
export function TableEditor({ name }: { readonly name: string }) {
  const project = useProject();
  const read = useCallback((current: Project) => current.table(name), [name]);
  const { edited, saved } = useBeforeAndAfter(project, read);
  const shown = useShown(project, name, edited, saved);
  const isBrokenSheet = edited.status === "failed" && findNamed(project.config.sheets, name);
  return (
    <>
      {edited.status !== "failed" && <Toolbar />}
      {shown ? (
        <div className={styles.editor} aria-busy={edited.status === "pending"}>
          <Rerunning outcome={edited} />
          <OpenTable key={name} {...shown} />
        </div>
      ) : (
        <WhenReady outcome={edited} subject={name} />
      )}
      {isBrokenSheet && (
        <Button icon={Pencil} className={styles.remedy} onClick={() => openSheetBuilder(name)}>
          Edit sheet
        </Button>
      )}
    </>
  );
}

interface OpenTableProps {
  readonly project: Project;
  readonly table: Table;
  readonly fields: readonly Field[];
}

/** While a worker computes a large sheet again, the last one stays, with the project that it is of. */
function useShown(
  project: Project,
  name: string,
  edited: Outcome<Table>,
  saved: Table | undefined,
) {
  const table = edited.status === "ready" ? edited.value : undefined;
  const latest = useMemo(
    () => table && { project, table, fields: projectFields(project, table, saved) },
    [project, table, saved],
  );
  const [last, setLast] = useState<OpenTableProps>();
  const isWaiting = edited.status === "pending" && edited.job.isOffloaded;
  const kept = isWaiting && last?.table.name === name ? last : undefined;
  const toKeep = table && table.kind !== "table" ? latest : kept;
  if (toKeep !== last) setLast(toKeep);
  return latest ?? kept;
}

function OpenTable({ project, table, fields }: OpenTableProps) {
  const problems = useProblems();
  const proposedProject = useProposedProject();
  const readProposed = useCallback(
    (current: Project) =>
      current === project ? undefined : { project: current, table: current.table(table.name) },
    [project, table],
  );
  const outcome = useOutcome(proposedProject ?? project, readProposed);
  const proposed = outcome.status === "ready" ? outcome.value : undefined;
  const contents = useMemo(
    () => ({
      project,
      table,
      revision: table.kind === "table" ? project.revision(table.name) : undefined,
      fields: withProposal(withProblems(fields, table, problems), { project, table }, proposed),
    }),
    [project, table, fields, problems, proposed],
  );
  const grid = useGrid(contents, ...useArrangement(table.name, contents.fields));
  useLayoutEffect(() => activate(grid), [grid]);
  useEffect(() => followEdits(grid), [grid]);
  useEffect(takeFocus, [grid]);
  useReveal(grid);
  return <Editor grid={grid} />;
}

/** Its parts each follow the grid's store, so an edit redraws only those that it changes. */
const Editor = memo(function Editor({ grid }: { readonly grid: Grid }) {
  return (
    <>
      <CellBar grid={grid} />
      <FindBar grid={grid} />
      <ViewChips grid={grid} />
      <GridBody grid={grid} label={grid.view.table.name} Empty={NoRows} />
      <ExplainPane grid={grid} />
      <StatusBar grid={grid} />
      <CommandMenu refocus={() => grid.focus()} />
    </>
  );
});

/**
 * A click on a table's name leaves the keys to its grid, as a click on a sheet's tab does in Excel.
 * Going through the list by keyboard does not, nor does a tap, which would raise a phone's keyboard.
 */
function takeFocus(): void {
  const isClicked = document.activeElement?.matches("nav button:not(:focus-visible)");
  if (isClicked || isWaitingForGrid()) focusGrid();
}

const createSelections = () => new Map<string, Selection>();
/** Where the designer was in each table of the open folder. */
const lastSelections = () => currentProject().runtime.shared(createSelections);

/** Makes this the grid that commands work on, and sees that no draft is left behind in it. */
function activate(grid: Grid): () => void {
  const settle = () => void finishDraft(grid);
  const stopSettling = settleBeforeCommands(settle);
  addEventListener("beforeunload", settle, { capture: true });
  const last = lastSelections().get(grid.view.table.name);
  if (last) grid.select(last);
  useGrids.setState({ open: grid });
  return () => {
    stopSettling();
    removeEventListener("beforeunload", settle, { capture: true });
    useGrids.setState({ open: undefined });
    const { project, table, revision } = grid.view;
    lastSelections().set(table.name, grid.selection);
    const isCurrent = project && peek(() => currentProject().revision(table.name)) === revision;
    if (!isCurrent || !finishDraft(grid)) grid.abandonDraft();
  };
}
