import { once, type Revision } from "../../../table/index.ts";
import { type Formula, withInnerXml } from "../book/index.ts";
import {
  expectComputable,
  formulaLabel,
  isComputable,
  printed,
  tokensAt,
} from "../formulas/index.ts";
import { formulaIn, patternOf, patternsIn, type SheetTable } from "../tables/index.ts";
import { emptyCell, formulaXml } from "./cell-xml.ts";
import { carried, type Move } from "./references.ts";

export interface RevisedSheet {
  readonly saved: SheetTable;
  readonly revision: Revision;
}

/**
 * The XML of a table's added rows, which have styles and formulas but no values. A copy has those
 * of its original, and an empty row the formulas that the last two rows have in common.
 */
export function addedRows(move: Move, { saved, revision }: RevisedSheet) {
  const { sheet, table, rows, columns } = saved;
  const { book } = move;
  const formulaAt = (row: number | undefined, id: number) =>
    sheet.formulaAt(row ?? 0, columns[id]!);
  const inSheetOrder = [...columns.keys()].sort((one, other) => columns[one]! - columns[other]!);
  const rowsByText = once(() => new Map(rows.map((row, id) => [table.rowText(id), row])));
  const byPattern = columns.map((_, id) =>
    once(
      () =>
        new Map<unknown, Formula>(
          rows.flatMap((row) => formulaAt(row, id) ?? []).map((each) => [patternOf(each), each]),
        ),
    ),
  );

  function continued(id: number): Formula | undefined {
    const [previous, last = previous] = rows.slice(-2).map((row) => formulaAt(row, id) ?? null);
    return previous && last && patternOf(previous) === patternOf(last) ? last : undefined;
  }

  /** An undo may bring back a row that has left the file. */
  function restored(pattern: unknown, id: number): Formula | undefined {
    const formula = byPattern[id]!().get(pattern);
    return formula && isComputable(book, formula) ? formula : undefined;
  }

  return move.maps.get(sheet.index)!.rows.flatMap((number, index) => {
    if (revision.rows[index]! >= 0) return [];
    const template = revision.templates.get(revision.rows[index]!);
    const original = template === undefined ? undefined : rowsByText().get(template);
    const patterns = template === undefined ? undefined : patternsIn(template);
    const cells = inSheetOrder.map((id) => {
      const style =
        sheet.styles[sheet.cellAt(original ?? 0, columns[id]!)] ?? saved.storage(id).style;
      const cell = emptyCell(sheet, number, columns[id]!, style);
      const model = original
        ? formulaAt(original, id)
        : patterns
          ? restored(patterns[id], id)
          : continued(id);
      const pattern = patterns?.[id];
      if (!model && typeof pattern === "string")
        move.missing.push({
          saved,
          id: revision.rows[index]!,
          column: id,
          formula: `=${formulaIn(pattern, number)}`,
        });
      if (!model) return cell;
      expectComputable(book, model);
      move.outdated.push({ ...model, row: number });
      const holder = { sheet: sheet.index, label: () => formulaLabel(book, model) };
      const text = printed(carried(move, tokensAt(model), holder, number - model.row));
      return withInnerXml(cell, formulaXml(sheet, model, text, number - model.row));
    });
    return { number, xml: withInnerXml(`<${sheet.prefix}row r="${number}"/>`, cells.join("")) };
  });
}
