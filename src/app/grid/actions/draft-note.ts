import { cellCheck } from "../../../core/project/cell-checks.ts";
import { declaredColumns } from "../../../core/project/file-table.ts";
import { calculation, isOperation } from "../../../core/project/gestures/calculate.ts";
import { attempt } from "../../../core/project/outcome.ts";
import type { Project } from "../../../core/project/project.ts";
import { findNamed } from "../../../core/table/names.ts";
import type { CellAddress } from "../../../core/table/problem.ts";
import { spellingOf } from "../../../core/table/revision.ts";
import { isNumeric } from "../../../core/table/value.ts";
import type { Grid } from "../grid.ts";
import { columnsIn, isSingle } from "../selection.ts";
import { isAmount } from "../view/field.ts";

interface DraftNote {
  readonly text: string;
  /** A fault is entered and marked. A refusal is a calculation that has no result to enter. */
  readonly tone: "hint" | "fault" | "refusal";
}

/**
 * In a selection of whole rows the active cell is often a name, for which `*2` cannot be meant.
 * This gives the selected number beside it, if the text is such an operation.
 */
export function calculatedCell(grid: Grid, text: string): CellAddress | undefined {
  const { selection, view, activeField } = grid;
  if (!activeField || isAmount(activeField.column) || !isOperation(text)) return undefined;
  const column = columnsIn(selection).find((index) => {
    const field = view.columns[index]?.field;
    return field && !field.locked && isAmount(field.column);
  });
  return column === undefined ? undefined : grid.cellAt({ ...selection.active, column });
}

/** What the draft would do, or what is wrong with it. */
export function draftNote(grid: Grid): DraftNote | undefined {
  const {
    draft,
    activeField: field,
    activeRow = 0,
    view: { project },
  } = grid;
  const cell = grid.cellAt(grid.selection.active);
  if (!draft || !field || !cell || !project) return undefined;
  if (isNumeric(field.column.type) && /^[-+*/=]=?$/.test(draft.text.trim()))
    return { text: "Such as *1.1, +=5, -10% or =hp*2", tone: "hint" };

  if (calculatedCell(grid, draft.text))
    return { text: "Changes every number in the selection", tone: "hint" };

  const outcome = attempt((): DraftNote | undefined => {
    const calculate = calculation(project, cell, draft.text);
    const [setting] = calculate?.([cell]) ?? [];
    if (calculate && !setting) return undefined;
    const content = field.content(activeRow);
    // A number that stops at its decimal mark is only half typed.
    const typed =
      setting?.[1] ??
      (isNumeric(field.column.type) ? draft.text.replace(/(?<=\d)[.,]$/, "") : draft.text);
    const revision = project.revision(cell.table);
    const spelling = spellingOf(revision, findNamed(revision.columns, cell.column)!);
    const { type } = field.column;
    const entry = spelling.spell(typed, type, content);
    const value = spelling.parse(entry, type === "integer" ? "number" : type);
    const widens =
      type === "integer" &&
      typeof value === "number" &&
      !Number.isInteger(value) &&
      !isTyped(project, cell);
    const fault = widens ? undefined : cellCheck(project, cell.table, cell.column)(value, cell.row);
    if (fault) return { text: fault, tone: "fault" };
    const rest = isSingle(grid.selection) ? "" : ", and the rest of the selection alike";
    return calculate && { text: `${content || "empty"} → ${entry}${rest}`, tone: "hint" };
  });
  if (outcome.status === "failed")
    return { text: outcome.problems[0]?.message ?? "", tone: "refusal" };
  return outcome.status === "ready" ? outcome.value : undefined;
}

/** A column that was only inferred to be whole takes a fraction, and is then no longer whole. */
function isTyped(project: Project, { table, column }: CellAddress): boolean {
  return findNamed(declaredColumns(project, table), column)?.traits.type !== undefined;
}
