import { createRef } from "react";
import { create, createStore, type StoreApi } from "zustand";
import type { Project } from "../../../core/project/index.ts";
import type { CellAddress, Entry, Revision, Table } from "../../../core/table/index.ts";
import { notify } from "../../ui/notices.ts";
import type { Arrange, Arrangement } from "../view/arrangement.ts";
import type { Field } from "../view/field.ts";
import { followRow, type RowOrder } from "../view/row-order.ts";
import type { PlacedColumn } from "../view/use-columns.ts";
import {
  type CellPosition,
  type CellRange,
  columnsIn,
  confine,
  isSamePosition,
  mainArea,
  rowsIn,
  type Selection,
  selectionOf,
  sizeOf,
} from "./selection.ts";

/** What a grid is given to show. */
export interface Contents {
  readonly table: Table;
  readonly fields: readonly Field[];
  /** Absent for a table that belongs to no project. */
  readonly project?: Project | undefined;
  /** Present for a table that can be edited. */
  readonly revision?: Revision | undefined;
}

/** The contents as arranged on screen. */
export interface GridView extends Contents {
  readonly arrangement: Arrangement;
  readonly arrange: Arrange;
  readonly order: RowOrder;
  /** The fields that show, from left to right. */
  readonly columns: readonly PlacedColumn[];
}

/** What is being typed into the active cell. */
export interface CellDraft {
  readonly text: string;
  /** What the cell held when typing began. Its file may change before the typing ends. */
  readonly seen: Entry;
  /** Arrow keys move the caret when amending a cell, and leave the cell when replacing it. */
  readonly mode: "replace" | "amend";
  /** The option that the arrow keys have picked in a list of choices. */
  readonly choice?: number | undefined;
  /** Whether a column of free text lists the texts that it already has. */
  readonly listsTexts?: boolean | undefined;
}

/** A row, a column or both, to be brought into view. */
export interface ScrollTarget extends Partial<CellPosition> {
  /** A frozen column is always in view. This brings back the columns beside it too. */
  readonly scrollsToStart?: boolean;
}

export type MatchedCells = ReadonlyMap<string, ReadonlySet<number>>;

interface GridState {
  readonly view: GridView;
  readonly selection: Selection;
  readonly draft?: CellDraft | undefined;
  /** The latest request to scroll. */
  readonly scrollTarget: ScrollTarget;
  /** What was last copied, until the designer edits or presses Escape. */
  readonly copied?: readonly CellRange[] | undefined;
  /** While columns are dragged: the index of the one that they would land before. */
  readonly dropAt?: number | undefined;
  /** By column name, the table's rows that match a search. */
  readonly found?: MatchedCells | undefined;
}

/** One grid's state, which its components draw and its commands change. */
export class Grid {
  readonly store: StoreApi<GridState>;
  /** Holds the focus at all times, so that an input method can begin on any cell. */
  readonly input = createRef<HTMLTextAreaElement>();
  readonly scroller = createRef<HTMLDivElement>();
  /** The column in which a run of Tabs began, for Enter to come back to. */
  tabbedFrom: number | undefined;
  /** Whether Escape has just let the next Tab leave the grid. */
  canTabOut = false;
  /** Where on screen the rows that are being added belong. */
  insertAt: number | undefined;

  constructor(view: GridView) {
    const selection = selectionOf({ row: 0, column: 0 });
    this.store = createStore<GridState>(() => ({ view, selection, scrollTarget: {} }));
  }

  get view(): GridView {
    return this.store.getState().view;
  }

  get selection(): Selection {
    return this.store.getState().selection;
  }

  get draft(): CellDraft | undefined {
    return this.store.getState().draft;
  }

  /** The bottom right cell. Its row is -1 when there are no rows. */
  get last(): CellPosition {
    return { row: this.view.order.rows.length - 1, column: this.view.columns.length - 1 };
  }

  get activeField(): Field | undefined {
    return this.view.columns[this.selection.active.column]?.field;
  }

  /** The table's row that the active cell is on. */
  get activeRow(): number | undefined {
    return this.view.order.rows[this.selection.active.row];
  }

  /** The cell that typing goes to. For a gap in a pivot, that is in a row to be added. */
  get draftCell(): CellAddress | undefined {
    const [{ name: table, rowCount }, field] = [this.view.table, this.activeField];
    const gap = field && { table, row: rowCount, column: field.column.name };
    return this.cellAt(this.selection.active) ?? gap;
  }

  cellAt({ row, column }: CellPosition): CellAddress | undefined {
    const { table, columns, order } = this.view;
    const [field, line] = [columns[column]?.field, order.rows[row]];
    const source = field && line !== undefined ? field.sourceRow(line) : -1;
    return field && source >= 0
      ? { table: table.name, row: source, column: field.column.name }
      : undefined;
  }

  /** The table's rows that have a selected cell, in the order shown. */
  selectedRows(): number[] {
    return rowsIn(this.selection).flatMap((row) => this.view.order.rows[row] ?? []);
  }

  selectedColumns(): PlacedColumn[] {
    return columnsIn(this.selection).flatMap((column) => this.view.columns[column] ?? []);
  }

  /** A selection that runs the whole way `along` the rows or the columns. */
  whole(along: keyof CellPosition, from: CellPosition, to = from, active?: CellPosition) {
    return selectionOf({ ...from, [along]: 0 }, { ...to, [along]: this.last[along] }, active);
  }

  /** Whether the main area of the selection runs that whole way. */
  spansAll(along: keyof CellPosition): boolean {
    return this.last[along] > 0 && sizeOf(mainArea(this.selection))[along] > this.last[along];
  }

  select(wanted: Selection, scrollTarget?: ScrollTarget): void {
    const selection = confine(wanted, this.last);
    if (this.draft) this.abandonDraft();
    this.tabbedFrom = undefined;
    this.canTabOut = false;
    this.store.setState({ selection, scrollTarget: scrollTarget ?? { ...selection.active } });
  }

  setDraft(draft: CellDraft | undefined): void {
    const opens = draft && !this.draft;
    this.canTabOut = false;
    const opening = { scrollTarget: { ...this.selection.active }, copied: undefined };
    this.store.setState(opens ? { draft, ...opening } : { draft });
  }

  focus(): void {
    this.input.current?.focus({ preventScroll: true });
  }

  /** Takes a new view. When the file has been read again, the active cell stays on its row. */
  show(view: GridView): void {
    const { view: old, selection, draft, copied } = this.store.getState();
    if (view === old) return;
    const last = { row: view.order.rows.length - 1, column: view.columns.length - 1 };
    const isReread = old.revision?.source !== view.revision?.source;
    const spot = isReread || draft ? this.activeSpotIn(view) : selection.active;
    const stays = !spot || isSamePosition(spot, selection.active);
    if (draft && !spot) this.abandonDraft();
    const isAsCopied = old.table === view.table && old.arrangement === view.arrangement;
    this.store.setState({
      view,
      selection: confine(stays ? selection : selectionOf(spot), last),
      copied: isAsCopied ? copied : undefined,
    });
    if (draft && !stays) this.store.setState({ scrollTarget: spot });
  }

  /** Closes a draft that has no cell to go to, and leaves its text where it can be copied. */
  abandonDraft(): void {
    const typed = this.draft?.text;
    if (typed) notify(`Your edit had no cell to go to. You had typed: ${typed}`, "error");
    this.setDraft(undefined);
  }

  private activeSpotIn({ revision, order, columns }: GridView): CellPosition | undefined {
    const { project, table } = this.view;
    const [line, id] = [this.activeRow, this.activeField?.id];
    if (!project || !revision || line === undefined) return undefined;
    const row = order.rows.indexOf(followRow(project, table.name, line, revision));
    const column = columns.findIndex(({ field }) => field.id === id);
    return row < 0 || column < 0 ? undefined : { row, column };
  }
}

/** The table pane's grid, and whichever grid last had the focus. */
export const useGrids = create<{
  readonly open?: Grid | undefined;
  readonly focused?: Grid | undefined;
}>(() => ({}));

/** What is selected in the table pane, for commands of other parts. Rows are the table's own. */
export function gridSelection() {
  const grid = useGrids.getState().open;
  if (!grid) return undefined;
  return {
    table: grid.view.table,
    cell: grid.cellAt(grid.selection.active),
    column: grid.activeField?.column,
    columns: [...new Set(grid.selectedColumns().map(({ field }) => field.column))],
    get rows() {
      return grid.selectedRows();
    },
  };
}
