import type { MouseEvent as ReactMouseEvent } from "react";
import { openCommandMenu } from "../../commands/command-menu.tsx";
import { isPrimaryPress } from "../../commands/keys.ts";
import { abandon } from "../../state/history.ts";
import { useWorkspace } from "../../state/workspace.ts";
import { openArray } from "../actions/arrays.ts";
import { startScrub, toggleCells } from "../actions/cells.ts";
import { canDragColumns, dropColumns } from "../actions/column-order.ts";
import { amendCell, finishDraft, openChoices } from "../actions/draft.ts";
import { continueFrom, stretch } from "../actions/fill.ts";
import { fitColumns } from "../actions/layout.ts";
import { selectAll } from "../actions/moves.ts";
import { appendRow, canDragRows, moveSelectedRows } from "../actions/rows.ts";
import { openColumnSettings } from "../commands/columns.tsx";
import type { Grid } from "../store/grid.ts";
import {
  areasOf,
  type CellPosition,
  contains,
  isSamePosition,
  isSelected,
  isSingle,
  mainArea,
  rowSpans,
  selectionOf,
  selectionOver,
} from "../store/selection.ts";
import { drag, type PointerPosition } from "./drag.ts";

const PIXELS_PER_STEP = 6;
/** An edge's handle reaches this far into the next column. */
const EDGE_PIXELS = 6;

/** The way in which a press on each kind of heading selects from end to end. */
const WHOLE = new Map<string, keyof CellPosition>([
  ["row", "column"],
  ["column", "row"],
  ["menu", "row"],
]);

/** What is under the pointer: a `data-part`, a plain cell, or nothing of the grid's. */
function partUnder({ target }: ReactMouseEvent): string | undefined {
  const element = target instanceof Element && target.closest("[data-part], [role=gridcell]");
  return element ? (element.getAttribute("data-part") ?? "cell") : undefined;
}

/** A drag that edits as it goes. Cancelling leaves no trace in the history. */
function startGesture() {
  const [gesture, { future }] = [{}, useWorkspace.getState()];
  return { gesture, cancel: () => abandon(gesture, future) };
}

export function pointerHandlers(grid: Grid, spotAt: (point: PointerPosition) => CellPosition) {
  /** Cells, or whole rows or columns if the press was on their headings. */
  function between(part: string, from: CellPosition, to = from) {
    const along = WHOLE.get(part);
    return along ? grid.whole(along, from, to) : selectionOf(from, to);
  }

  /** Leaves alone a selection that already takes in what was pressed. */
  function selectFor(part: string, spot: CellPosition): void {
    const pressed = between(part, spot);
    const isTaken = areasOf(grid.selection).some(
      (area) => contains(area, pressed.anchor) && contains(area, pressed.reach),
    );
    if (!isTaken) grid.select(pressed, {});
  }

  function dragSelection(part: string, event: ReactMouseEvent): void {
    const { selection } = grid;
    let reached = spotAt(event);
    const from = event.shiftKey ? selection.anchor : reached;
    const adds = event.ctrlKey || event.metaKey;
    const others = event.shiftKey ? selection.others : adds ? areasOf(selection) : [];
    // Scrolling now would put another cell under the second half of a double click.
    grid.select({ ...between(part, from, reached), others }, {});
    if (part === "checkbox" && !event.shiftKey && !adds) return toggleCells(grid);
    drag(event, (point) => {
      const next = spotAt(point);
      if (isSamePosition(next, reached)) return;
      reached = next;
      const along = WHOLE.get(part);
      const scrollTarget = along ? { ...next, [along]: undefined } : next;
      grid.select({ ...between(part, from, next), others }, scrollTarget);
    });
  }

  function scrub(start: PointerPosition): void {
    const { gesture, cancel } = startGesture();
    const moveTo = startScrub(grid, gesture);
    drag(
      start,
      ({ clientX }) => moveTo(Math.trunc((clientX - start.clientX) / PIXELS_PER_STEP)),
      undefined,
      cancel,
    );
  }

  /** Selected rows follow the pointer. A click that goes nowhere selects its own row. */
  function dragRows(start: PointerPosition): void {
    const grabbed = spotAt(start);
    const [{ gesture, cancel }, before] = [startGesture(), grid.selection];
    const moveTo = (row: number) => {
      const moved = rowSpans(grid.selection)[0]![0] - rowSpans(before)[0]![0];
      moveSelectedRows(grid, row - grabbed.row - moved, gesture);
    };
    drag(
      start,
      (point) => moveTo(spotAt(point).row),
      () => grid.selection === before && grid.select(between("row", grabbed), {}),
      () => {
        cancel();
        grid.select(before, {});
      },
    );
  }

  /** A line shows where selected columns would land: on the far side of the one under the pointer. */
  function dragColumns(start: PointerPosition): void {
    const grabbed = spotAt(start);
    const clear = () => grid.store.setState({ dropAt: undefined });
    const follow = (point: PointerPosition) => {
      const { column } = spotAt(point);
      const beside = column > grabbed.column ? column + 1 : column;
      const dropAt = column === grabbed.column ? undefined : beside;
      grid.store.setState({ dropAt, scrollTarget: { column } });
    };
    const drop = () => {
      const { dropAt } = grid.store.getState();
      clear();
      if (dropAt === undefined) grid.select(between("column", grabbed), {});
      else dropColumns(grid, dropAt);
    };
    drag(start, follow, drop, clear);
  }

  /** The selection grows with the pointer, and is filled when that lets go. */
  function dragFill(start: PointerPosition): void {
    const area = mainArea(grid.selection);
    drag(
      start,
      (point) => stretch(grid, area, spotAt(point)),
      () => continueFrom(grid, area),
      () => grid.select(selectionOver(area), {}),
    );
  }

  /** TanStack Table follows the drag of a column's edge until it hears the button let go. */
  function letEscapeResize(start: PointerPosition): void {
    const { columnSizing } = grid.view.arrangement;
    const cancel = () => {
      document.dispatchEvent(new MouseEvent("mouseup"));
      grid.view.arrange(() => ({ columnSizing }));
    };
    drag(start, () => undefined, undefined, cancel);
  }

  function onMouseDown(event: ReactMouseEvent): void {
    event.preventDefault();
    const [part, spot] = [partUnder(event), spotAt(event)];
    const isSettled = part !== undefined && finishDraft(grid);
    grid.focus();
    if (part === "edge") letEscapeResize(event);
    if (!isSettled || part === "edge" || part === "menu" || !isPrimaryPress(event)) return;
    if (part === "corner") return selectAll(grid);
    if (part === "append") return appendRow(grid);
    if (part === "fill") return dragFill(event);
    if (part === "choices") return openChoices(grid);
    if (part === "scrub" || (event.altKey && part === "cell")) {
      selectFor(part, spot);
      return scrub(event);
    }
    const grabs =
      !event.shiftKey && !event.ctrlKey && !event.metaKey && isSelected(grid.selection, spot);
    if (grabs && part === "row" && canDragRows(grid)) return dragRows(event);
    if (grabs && part === "column" && canDragColumns(grid)) return dragColumns(event);
    dragSelection(part, event);
  }

  function showMenu(event: ReactMouseEvent): void {
    const part = partUnder(event);
    if (!part || part === "append" || !grid.view.project || grid.draft) return;
    event.preventDefault();
    selectFor(part, spotAt(event));
    const menu = part === "row" ? "row" : part === "column" || part === "menu" ? "column" : "cell";
    openCommandMenu(menu, { x: event.clientX, y: event.clientY });
  }

  return {
    onMouseDown,
    onContextMenu: showMenu,
    onClick(event: ReactMouseEvent): void {
      const part = partUnder(event);
      if (part === "array" && isSingle(grid.selection)) return openArray(grid);
      if (grid.view.project) return part === "menu" ? showMenu(event) : undefined;
      if (part !== "column" && part !== "menu") return;
      const pressed = grid.view.columns[spotAt(event).column];
      pressed?.header.column.toggleSorting(undefined, event.shiftKey);
    },
    onDoubleClick(event: ReactMouseEvent): void {
      const part = partUnder(event);
      if (part === "cell" || part === "scrub") amendCell(grid);
      if (part === "column" && grid.view.project) openColumnSettings(grid);
      if (part === "fill") {
        const area = mainArea(grid.selection);
        stretch(grid, area, { row: grid.last.row, column: area.right });
        continueFrom(grid, area);
      }
      const edged = { ...event, clientX: event.clientX - EDGE_PIXELS };
      if (part === "edge") fitColumns(grid, [grid.view.columns[spotAt(edged).column]!]);
    },
  };
}
