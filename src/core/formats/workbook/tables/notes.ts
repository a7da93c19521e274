import type { CellNote, SourceTable } from "../../../table/index.ts";
import { countOf } from "../../../text/index.ts";
import { areaFinder, type Book, cellName, type Formula, type Worksheet } from "../book/index.ts";
import { formulaText, savedValues } from "../formulas/index.ts";

export function formulaNote(formula: Formula, book: Book): CellNote {
  const lack = savedValues(book).unknown.has(formula) ? ", with no saved result" : "";
  const text = `${cellName(formula.row, formula.column)} is the formula ${formulaText(formula)}${lack}.`;
  return { text, isLocked: true, isImplied: true };
}

/** Locks the cells that hold no value of their own. `rows` and `columns` are the table's, in the sheet. */
export function notesOf(
  book: Book,
  sheet: Worksheet,
  rows: readonly number[],
  columns: readonly number[],
): SourceTable["cellNote"] {
  const { formulas } = sheet;
  const merges = sheet.merges.filter(({ bottom }) => bottom >= (rows[0] ?? 0));
  if (formulas.size + merges.length === 0) return undefined;
  const mergeAt = areaFinder(merges);
  const arrayAt = areaFinder(
    [...formulas.values()].flatMap((formula) =>
      formula.fills ? { ...formula.fills, formula } : [],
    ),
  );
  return (rowId, id) => {
    const [row, column] = [rows[rowId]!, columns[id]!];
    const formula = sheet.formulaAt(row, column) ?? arrayAt(row, column)?.formula;
    if (formula) return { ...formulaNote(formula, book), canOverwrite: !formula.fills };
    const { top = row, left = column } = mergeAt(row, column) ?? {};
    if (top === row && left === column) return undefined;
    const text = `${cellName(row, column)} is merged into ${cellName(top, left)}, which holds the value.`;
    return { text, isLocked: true };
  };
}

export function resultWarnings(book: Book, sheet: Worksheet): SourceTable["warnings"] {
  const lacking = [...savedValues(book).unknown].filter((formula) => formula.sheet === sheet.index);
  const [first] = lacking;
  if (!first) return [];
  const which = `${countOf(lacking.length, "formula")} with no saved result, first in ${cellName(first.row, first.column)}`;
  return [
    {
      message: `the sheet has ${which}. Open and save it in a spreadsheet program.`,
      severity: "warning",
    },
  ];
}
