import type { FocusEvent, KeyboardEvent } from "react";
import { calculation } from "../../../core/project/gestures/calculate.ts";
import { setCells } from "../../../core/project/gestures/cells.ts";
import { appendRowWith } from "../../../core/project/gestures/paste.ts";
import { openColumnFormula } from "../../formula/open.tsx";
import { notify } from "../../state/notices.ts";
import { countOf } from "../../ui/format.ts";
import type { Draft, Grid } from "../grid.ts";
import { commitEntries, editableCells } from "./cells.ts";
import { choicesOf } from "./choices.ts";
import { calculatedCell, draftNote } from "./draft-note.ts";
import { advance, goTo } from "./moves.ts";

/** Changes the draft, opening one if the active cell can take it. */
export function typeInto(grid: Grid, text: string, mode: Draft["mode"]): void {
  const { draft, activeField: field, view } = grid;
  if (draft) return grid.setDraft({ ...draft, text, choice: undefined });
  if (!field || !view.project || grid.activeRow === undefined) return;
  if (field.locked) return notify(field.locked);
  grid.setDraft({ text, mode });
}

/** Opens the active cell with its text in it, or for a computed one its column's formula. */
export function amendCell(grid: Grid): void {
  const { activeField, activeRow, view } = grid;
  if (view.project && activeField?.column.origin === "formula")
    return openColumnFormula(view.table.name, activeField.column.name);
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
  const { draft, activeField: field, activeRow = 0 } = grid;
  const cell = grid.cellAt(grid.selection.active);
  if (!draft || !field) return true;
  const { options, picked } = choicesOf(grid);
  const text = given.text ?? options[picked]?.key ?? draft.text;
  // A text field spells every line end alike, which is no reason to rewrite the cell.
  const isUntouched = text.replaceAll("\r", "") === field.content(activeRow).replaceAll("\r", "");
  if (text === draft.text && draftNote(grid)?.tone === "refusal") return false;
  const table = grid.view.table.name;
  let followed = 0;
  const isDone =
    (isUntouched && !given.fills) ||
    commitEntries(grid, `Edit ${field.column.name}`, (project) => {
      if (!cell)
        return appendRowWith(project, table, [
          ...(field.identity?.(activeRow) ?? []),
          [field.column.name, text],
        ]);
      const settings =
        calculation(project, calculatedCell(grid, text) ?? cell, text)?.(editableCells(grid)) ??
        (given.fills ? editableCells(grid) : [cell]).map((each) => [each, text] as const);
      const edits = setCells(project, settings);
      if (settings.length === 1) followed = edits.length - 1;
      return edits;
    });
  if (isDone && followed > 0) notify(`Renamed it in ${countOf(followed, "other place")} too.`);
  if (isDone) grid.setDraft(undefined);
  return isDone;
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
  // Safari ends a composition before it sends the Enter that confirmed it.
  if (nativeEvent.isComposing || event.which === 229) return;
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
  else if (arrow?.[0] && options.length > 0)
    grid.setDraft({
      ...draft,
      choice: Math.max(0, Math.min(options.length - 1, picked + arrow[0])),
    });
  else if (arrow && draft.mode === "replace" && !shiftKey) {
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
