import {
  duplicateRowsInSteps,
  inSequence,
  inSequenceOfSteps,
  insertRowsInSteps,
  moveRows,
  type Project,
  removeRowsInSteps,
  withDrivenCells,
} from "../../../core/project/index.ts";
import {
  everyRow,
  indexOfRow,
  type RowId,
  type RowsEdit,
  type Steps,
  type StructureChange,
  structureLock,
} from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { commit, commitInSteps } from "../../state/history.ts";
import type { Grid } from "../store/grid.ts";
import { mainArea, rowsIn, rowSpans, selectionOverAll, spansOf } from "../store/selection.ts";
import { redrawnAfter } from "./cells.ts";
import { commitOnceConfirmed } from "./confirm-uses.tsx";
import { goTo } from "./moves.ts";

/** Whether the grid shows a file's own rows. The file may still refuse a change to them. */
export function showsFileRows({ view: { revision, order } }: Grid): boolean {
  return revision !== undefined && !order.inputs.lines;
}

/** Why the grid's file cannot take a change of structure, if it cannot. */
export function lockAgainst(change: StructureChange) {
  return ({ view: { revision } }: Grid) => revision && structureLock(revision.source, change);
}

/** Under a sort, moving a row in the file would show nothing. */
export function canMoveRows(grid: Grid): boolean {
  return showsFileRows(grid) && grid.view.arrangement.sorting.length === 0 && grid.last.row > 0;
}

export function canDragRows(grid: Grid): boolean {
  return canMoveRows(grid) && grid.spansAll("column") && !lockAgainst("moveRows")(grid);
}

/** Selects the rows of these ids wherever they now show, in the columns that are selected. */
function selectRows(grid: Grid, ids: ReadonlySet<RowId>): void {
  const { order, revision } = grid.view;
  const positions = everyRow(order.rows.length).filter((position) =>
    ids.has(revision!.rows[order.rows[position]!]!),
  );
  const columns = mainArea(grid.selection);
  const areas = spansOf([...positions]).map(([top, bottom]) => ({ ...columns, top, bottom }));
  const row = areas.at(-1)?.top;
  if (row !== undefined) grid.select(selectionOverAll(areas, { ...grid.selection.active, row }));
}

interface Addition {
  readonly label: string;
  readonly addings: readonly ((now: Project) => Steps<RowsEdit[]>)[];
  /** Where on screen the rows belong, if that is one place. */
  readonly insertAt: number | undefined;
  readonly onDone?: () => void;
}

/** Adds rows and selects them. */
function addRows(grid: Grid, { label, addings, insertAt, onDone }: Addition): void {
  const ids = new Set<RowId>();
  const steps = addings.map(
    (add) =>
      function* (now: Project) {
        const added = yield* add(now);
        for (const { after } of added) for (const { id } of after) ids.add(id);
        return withDrivenCells(now, added);
      },
  );
  commitInSteps(
    label,
    (now) => inSequenceOfSteps(now, steps),
    (change) => {
      redrawnAfter(grid, change, insertAt);
      selectRows(grid, ids);
      onDone?.();
    },
  );
}

export function appendRow(grid: Grid): void {
  const { table, order } = grid.view;
  const insertAt = order.rows.length;
  addRows(grid, {
    label: "Add a row",
    addings: [(now) => insertRowsInSteps(now, table.name, table.rowCount, 1)],
    insertAt,
    onDone() {
      goTo(grid, { row: insertAt, column: 0 }, true);
      grid.focus();
    },
  });
}

/** Beside each run of selected rows, inserts as many again. */
export function insertBeside(grid: Grid, side: "above" | "below"): void {
  const { table, order } = grid.view;
  const rows = rowsIn(grid.selection);
  const places = spansOf(rows).map(([top, bottom]) => ({
    count: bottom - top + 1,
    position: side === "above" ? top : bottom + 1,
    index: side === "above" ? order.rows[top]! : order.rows[bottom]! + 1,
  }));
  // The last in the file goes first, which leaves the other places where they are.
  const addings = places
    .toSorted((first, second) => second.index - first.index)
    .map(
      ({ index, count }) =>
        (now: Project) =>
          insertRowsInSteps(now, table.name, index, count),
    );
  const insertAt = places.length === 1 ? places[0]!.position : undefined;
  addRows(grid, { label: `Insert ${countOf(rows.length, "row")}`, addings, insertAt });
}

export function duplicateSelectedRows(grid: Grid): void {
  const rows = grid.selectedRows();
  const insertAt = grid.view.order.rows.indexOf(rows.at(-1)!) + 1;
  const label = `Duplicate ${countOf(rows.length, "row")}`;
  const duplicate = (now: Project) => duplicateRowsInSteps(now, grid.view.table.name, rows);
  addRows(grid, { label, addings: [duplicate], insertAt });
}

export function deleteSelectedRows(grid: Grid): void {
  const [table, rows] = [grid.view.table.name, grid.selectedRows()];
  const next = { ...grid.selection.active, row: rowSpans(grid.selection)[0]![0] };
  commitOnceConfirmed({
    label: `Delete ${countOf(rows.length, "row")}`,
    thing: { table, rows },
    plan: (now) => removeRowsInSteps(now, table, rows),
    onDone: () => goTo(grid, next),
  });
}

/** Moves each run of selected rows past `by` of the rows shown: up if it is negative. */
export function moveSelectedRows(grid: Grid, by: number, gesture?: unknown): void {
  const { table, order, revision } = grid.view;
  const positions = rowsIn(grid.selection);
  const shift = Math.max(-positions[0]!, Math.min(by, grid.last.row - positions.at(-1)!));
  if (shift === 0 || !revision) return;
  let shown = Array.from(order.rows, (row) => revision.rows[row]!);
  const ids = new Set(positions.map((position) => shown[position]!));
  // The run that leads goes first, and makes room for the next.
  const spans = shift < 0 ? spansOf(positions) : spansOf(positions).reverse();
  const moves = spans.map(([top, bottom]) => (now: Project) => {
    const rowAt = (position: number) => indexOfRow(now.revision(table.name), shown[position]!);
    const rows = Array.from(everyRow(bottom - top + 1), (offset) => rowAt(top + offset));
    const index = shift < 0 ? rowAt(top + shift) : rowAt(bottom + shift) + 1;
    const moved = shown.splice(top, rows.length);
    shown = shown.slice(0, top + shift).concat(moved, shown.slice(top + shift));
    return moveRows(now, table.name, rows, index);
  });
  const label = `Move ${countOf(ids.size, "row")}`;
  if (redrawnAfter(grid, () => commit(label, (now) => inSequence(now, moves), gesture)))
    selectRows(grid, ids);
}
