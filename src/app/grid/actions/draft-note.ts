import { typedEntry } from "../../../core/formats/index.ts";
import {
  attempt,
  calculated,
  calculation,
  cellCheck,
  destinationOf,
  isOperation,
  isTypeInferred,
} from "../../../core/project/index.ts";
import { type CellAddress, isNumeric } from "../../../core/table/index.ts";
import type { Grid } from "../store/grid.ts";
import { columnsIn, isSingle } from "../store/selection.ts";
import { isAmount } from "../view/field.ts";

interface DraftNote {
  readonly text: string;
  /** Text with a fault is still entered, and marked. Refused text has no meaning, or several. */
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

/** What the draft would write, where that is not what was typed, or what is wrong with it. */
export function draftNote(grid: Grid): DraftNote | undefined {
  const { draft, activeField: field, draftCell: cell, view, selection } = grid;
  const { project } = view;
  if (!draft || !field || !cell || !project) return undefined;
  const { text } = draft;
  if (isNumeric(field.column.type) && /^[-+*/=]=?$/.test(text.trim()))
    return { text: "Such as *1.1, +=5, -10% or =hp*2", tone: "hint" };

  const outcome = attempt((): DraftNote | undefined => {
    const destination = destinationOf(project, cell);
    const { spelling, type, before } = destination;
    const isPassedOver =
      isOperation(text) &&
      calculation(project, cell, text) &&
      typeof spelling.parse(before, type) !== "number";
    if (calculatedCell(grid, text) || (isPassedOver && !isSingle(selection)))
      return { text: "Changes every number in the selection", tone: "hint" };
    // A gap in a pivot has no row yet for a formula to read.
    if (cell.row === view.table.rowCount && text.trimStart().startsWith("=")) return undefined;

    const [result] = calculated(project, cell, text, () => [cell]) ?? [];
    const entry = typedEntry(result ? result[1] : text, destination) ?? "";
    const value = spelling.parse(entry, type === "integer" ? "number" : type);
    // A column that was only inferred to be whole takes a fraction, and is then no longer whole.
    const widens =
      type === "integer" &&
      typeof value === "number" &&
      !Number.isInteger(value) &&
      isTypeInferred(project, cell.table, cell.column);
    const fault = widens ? undefined : cellCheck(project, cell.table, cell.column)(value, cell.row);
    const rest = result && !isSingle(selection) ? ", and the rest of the selection alike" : "";
    const change = entry === text.trim() || entry === text ? "" : `${before || "empty"} → ${entry}`;
    if (fault) return { text: change ? `${change}: ${fault}` : fault, tone: "fault" };
    return change ? { text: change + rest, tone: "hint" } : undefined;
  });
  if (outcome.status === "failed")
    return { text: outcome.problems[0]?.message ?? "", tone: "refusal" };
  return outcome.status === "ready" ? outcome.value : undefined;
}
