import type { FocusEvent, KeyboardEvent } from "react";
import { cellCheck } from "../../../core/project/cell-checks.ts";
import { setCells } from "../../../core/project/gestures/cells.ts";
import { calculation } from "../../../core/project/gestures/calculate.ts";
import { appendRowWith } from "../../../core/project/gestures/paste.ts";
import { attempt } from "../../../core/project/outcome.ts";
import { findNamed } from "../../../core/table/names.ts";
import { spellingOf } from "../../../core/table/revision.ts";
import { openColumnFormula } from "../../formula/open.tsx";
import { commit } from "../../state/history.ts";
import { notify } from "../../state/notices.ts";
import { currentProject } from "../../state/workspace.ts";
import type { Draft, Grid } from "../grid.ts";
import { isSingle } from "../selection.ts";
import { editableCells } from "./cells.ts";
import { choicesOf } from "./choices.ts";
import { advance, goTo } from "./moves.ts";

/** Changes the draft, opening one if the active cell can take it. */
export function typeInto(grid: Grid, text: string, mode: Draft["mode"]): void {
  const { draft, activeField: field, view } = grid;
  if (draft) return grid.setDraft({ text, mode: draft.mode });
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
  if (grid.draft) grid.setDraft({ ...grid.draft, choice: Math.max(0, choicesOf(grid).picked) });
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
  const isDone =
    (isUntouched && !given.fills) ||
    commit(`Edit ${field.column.name}`, (project) => {
      if (!cell)
        return appendRowWith(project, grid.view.table.name, [
          ...(field.identity?.(activeRow) ?? []),
          [field.column.name, text],
        ]);
      const calculate = calculation(project, cell, text);
      if (calculate) return setCells(project, calculate(editableCells(grid)));
      const cells = given.fills ? editableCells(grid) : [cell];
      return setCells(
        project,
        cells.map((each) => [each, text]),
      );
    });
  if (isDone) grid.setDraft(undefined);
  return isDone;
}

/** What the draft would do, or what is wrong with it. */
export function draftNote(grid: Grid): { text: string; isFault: boolean } | undefined {
  const { draft, activeField: field, activeRow = 0, view } = grid;
  const cell = grid.cellAt(grid.selection.active);
  const { project = currentProject(), revision } = view;
  const column = cell && findNamed(revision?.columns ?? [], cell.column);
  if (!draft || !field || !cell || !revision || !column) return undefined;
  if (/^[-+*/=]=?$/.test(draft.text.trim()) && field.column.type !== "text")
    return { text: "Such as *1.1, +=5, -10% or =hp*2", isFault: false };

  const outcome = attempt(() => {
    const calculate = calculation(project, cell, draft.text);
    const result = calculate?.([cell])[0]?.[1];
    const spelling = spellingOf(revision, column);
    const { type } = field.column;
    const entry = spelling.spell(result ?? draft.text, type, field.content(activeRow));
    const value = spelling.parse(entry, type === "integer" ? "number" : type);
    const edited = { calculate, entry, value };
    return { ...edited, fault: cellCheck(project, cell.table, cell.column)(value, cell.row) };
  });
  if (outcome.status === "pending") return undefined;
  if (outcome.status === "failed")
    return { text: outcome.problems[0]?.message ?? "", isFault: true };
  const { calculate, entry, fault } = outcome.value;
  if (calculate && entry === draft.text) return undefined;
  if (fault) return { text: fault, isFault: true };
  if (!calculate) return undefined;
  const others = !isSingle(grid.selection);
  const change = `${field.content(activeRow) || "empty"} → ${entry}`;
  return {
    text: others ? `${change}, and the rest of the selection alike` : change,
    isFault: false,
  };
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
