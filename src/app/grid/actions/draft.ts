import type { FocusEvent, KeyboardEvent } from "react";
import {
  calculated,
  conflictsOfTyping,
  destinationOf,
  fillGap,
  isOperation,
  type Project,
  setCellsInSteps,
} from "../../../core/project/index.ts";
import type { Edit, Steps } from "../../../core/table/index.ts";
import { isComposing } from "../../commands/keys.ts";
import { openCellFormula } from "../../formula/cell-formula-dialog.tsx";
import { openColumnFormula } from "../../formula/column-dialog.tsx";
import { useWorkspace } from "../../state/workspace.ts";
import { notify } from "../../ui/notices.ts";
import type { CellDraft, Grid } from "../store/grid.ts";
import { lockOn, noteOn } from "../view/field.ts";
import { openArray } from "./arrays.ts";
import { commitEntries, editableCells, allSetTo } from "./cells.ts";
import { choicesOf } from "./choices.ts";
import { calculatedCell, draftNote } from "./draft-note.ts";
import { advance, goTo } from "./moves.ts";

/** Changes the draft, opening one if the active cell can take it. */
export function typeInto(grid: Grid, text: string, mode: CellDraft["mode"]): void {
  const { draft, activeField: field, draftCell, view } = grid;
  if (draft) return grid.setDraft({ ...draft, text, choice: undefined });
  if (!field || !draftCell || !view.project || grid.activeRow === undefined) return;
  const lock = lockOn(field, grid.activeRow);
  if (noteOn(field, grid.activeRow)?.canOverwrite)
    return notify(`${lock} To replace it, choose Overwrite the formula from the cell’s menu.`);
  if (lock) return notify(lock);
  grid.setDraft({ text, mode, seen: destinationOf(view.project, draftCell).before });
}

/** Opens the active cell with its text in it, or for a computed one its column's formula. */
export function amendCell(grid: Grid): void {
  const { activeField, activeRow, view } = grid;
  if (activeField?.column.origin === "array") return openArray(grid);
  if (view.project && activeField?.column.origin === "formula")
    return openColumnFormula(view.table.name, activeField.column.name);
  const cell = grid.cellAt(grid.selection.active);
  if (view.project && cell && !activeField?.locked && openCellFormula(view.project, cell)) return;
  if (activeField && activeRow !== undefined)
    typeInto(grid, activeField.content(activeRow), "amend");
}

export function openChoices(grid: Grid): void {
  amendCell(grid);
  if (!grid.draft) return;
  grid.setDraft({ ...grid.draft, listsTexts: true });
  grid.setDraft({ ...grid.draft, choice: Math.max(0, choicesOf(grid).picked) });
}

/**
 * Enters the draft in the active cell. A calculation, or any text with `fills`, goes to every
 * selected cell. Says whether the draft is closed: one that is refused stays open to be put right.
 */
export function finishDraft(grid: Grid, given: { text?: string; fills?: boolean } = {}): boolean {
  const { draft, activeField: field } = grid;
  if (!draft || !field) return true;
  const { options, picked } = choicesOf(grid);
  const text = given.text ?? options[picked]?.key ?? draft.text;
  // A text field spells every line end alike, which is no reason to rewrite the cell.
  const isUntouched = text.replaceAll("\r", "") === (draft.seen ?? "").replaceAll("\r", "");
  if (text === draft.text && draftNote(grid)?.tone === "refusal") return false;
  const isDone =
    (isUntouched && !given.fills) ||
    commitEntries(`Edit ${field.column.name}`, (project) =>
      draftEdits(grid, project, text, given.fills),
    );
  if (isDone) grid.setDraft(undefined);
  return isDone;
}

function* draftEdits(grid: Grid, project: Project, text: string, fills = false): Steps<Edit[]> {
  const { draft, activeField, activeRow = 0 } = grid;
  const cell = grid.draftCell!;
  const results = () =>
    calculated(project, calculatedCell(grid, text) ?? cell, text, () => editableCells(grid));
  if (!grid.cellAt(grid.selection.active)) {
    const settings = isOperation(text) && results();
    const identity = activeField?.identity?.(activeRow) ?? [];
    return settings
      ? yield* setCellsInSteps(project, settings)
      : fillGap(project, cell, identity, text);
  }
  const settings = results();
  if (settings) return yield* setCellsInSteps(project, settings);

  const conflicts = conflictsOfTyping(project, cell, draft?.seen, text);
  const cells = (fills ? editableCells(grid) : [cell]).filter(
    ({ row, column }) => conflicts.length === 0 || row !== cell.row || column !== cell.column,
  );
  const edits = yield* setCellsInSteps(project, allSetTo(cells, text));
  if (conflicts.length > 0)
    useWorkspace.setState((now) => ({ conflicts: [...now.conflicts, ...conflicts] }));
  return edits;
}

const ARROWS = new Map([
  ["ArrowUp", [-1, 0] as const],
  ["ArrowDown", [1, 0] as const],
  ["ArrowLeft", [0, -1] as const],
  ["ArrowRight", [0, 1] as const],
]);

/** The keys of a cell that is being edited, in the grid or in the bar above it. */
export function draftKey(grid: Grid, event: KeyboardEvent<HTMLTextAreaElement>): void {
  const { draft } = grid;
  const { key, shiftKey, altKey, currentTarget: input, nativeEvent } = event;
  if (isComposing(nativeEvent)) return;
  const { options, picked } = choicesOf(grid);
  const arrow = ARROWS.get(key);

  if (key === "Escape") {
    grid.setDraft(undefined);
    grid.focus();
  } else if (key === "Enter" && altKey) {
    input.setRangeText("\n", input.selectionStart, input.selectionEnd, "end");
    typeInto(grid, input.value, "amend");
  } else if (key === "Enter" || (key === "Tab" && draft)) {
    const fills = key === "Enter" && (event.ctrlKey || event.metaKey);
    if (finishDraft(grid, { fills }) && !fills)
      advance(grid, key === "Tab" ? "column" : "row", shiftKey ? -1 : 1);
    grid.focus();
  } else if (!draft) return;
  else if (key === "F2")
    grid.setDraft({ ...draft, mode: draft.mode === "amend" ? "replace" : "amend" });
  else if (arrow?.[0] && options.length > 0) {
    const choice = Math.max(0, Math.min(options.length - 1, picked + arrow[0]));
    grid.setDraft({ ...draft, choice });
  } else if (arrow && draft.mode === "replace" && !shiftKey) {
    const { row, column } = grid.selection.active;
    if (finishDraft(grid)) goTo(grid, { row: row + arrow[0], column: column + arrow[1] });
  } else return;
  event.preventDefault();
}

/** Leaving the cell enters the draft. Leaving the window, or going on in the bar, does not. */
export function draftBlur(grid: Grid, { relatedTarget, currentTarget }: FocusEvent): void {
  const goesOn = relatedTarget === grid.input.current || relatedTarget?.hasAttribute("data-draft");
  if (!goesOn && document.activeElement !== currentTarget) finishDraft(grid);
}
