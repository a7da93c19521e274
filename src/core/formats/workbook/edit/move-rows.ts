import { applySplices, type Splice } from "../../lines.ts";
import {
  areaName,
  type Book,
  cellName,
  type Formula,
  LAST_ROW,
  readBook,
  type SheetRow,
  type CellPosition,
  withAttribute,
  withInnerXml,
  type Worksheet,
} from "../book/index.ts";
import { binderOf, expectComputable, formulaLabel, printed, tokensAt } from "../formulas/index.ts";
import { addedRows, type RevisedSheet } from "./added-rows.ts";
import { FORMULA_ELEMENT, formulaXml, withoutCalcChain } from "./cell-xml.ts";
import { mapReferences, type Move, refuseRows, shifted } from "./references.ts";
import { RowMap } from "./row-map.ts";
import { shiftedParts, shiftPart } from "./shift-parts.ts";

/** A workbook whose tables have their new rows. An added row has formulas, but no values yet. */
export interface Rearranged extends Pick<Move, "missing"> {
  readonly book: Book;
  /** By sheet, where that has changed. */
  readonly maps: ReadonlyMap<number, RowMap>;
  /** The formulas that are new, or read other rows than they did. */
  readonly outdated: ReadonlySet<Formula>;
}

/** Also takes out the `overwritten` formulas. Fails, naming the obstacle, where a formula or a range would be broken. */
export function moveRows(
  book: Book,
  revised: readonly RevisedSheet[],
  overwritten: ReadonlySet<Formula>,
): Rearranged {
  const changed = revised.filter(
    ({ saved, revision: { rows } }) =>
      rows.length !== saved.rows.length || rows.some((id, index) => id !== index),
  );
  const maps = new Map(
    changed.map(({ saved, revision }) => [
      saved.sheet.index,
      new RowMap(saved.rows, saved.header.dataRow, revision.rows),
    ]),
  );
  if (maps.size + overwritten.size === 0) return { book, maps, outdated: new Set(), missing: [] };
  const move: Move = { book, maps, overwritten, outdated: [], missing: [] };
  const sheets = book.sheets.map((sheet): [string, string] => [
    sheet.part.name,
    shiftSheet(
      move,
      sheet,
      changed.find(({ saved }) => saved.sheet === sheet),
    ),
  ]);
  const parts = new Map([...book.parts, ...sheets, ...shiftedParts(move)]);
  const movesFormulas =
    overwritten.size > 0 || changed.some(({ saved }) => saved.sheet.formulas.size > 0);
  const moved = readBook(book.file, movesFormulas ? withoutCalcChain(book, parts) : parts, book);
  const formulaAt = ({ sheet, row, column }: CellPosition) =>
    moved.sheets[sheet]!.formulaAt(row, column)!;
  return {
    book: moved,
    maps,
    outdated: new Set(move.outdated.map(formulaAt)),
    missing: move.missing,
  };
}

function shiftSheet(move: Move, sheet: Worksheet, revised: RevisedSheet | undefined): string {
  const { part, data, prefix } = sheet;
  const map = move.maps.get(sheet.index);
  const formulas = shiftFormulas(move, sheet, new Set(revised?.saved.rows));
  const rows = sheet.rows.flatMap((row) => {
    const number = map ? map.rowFor(row.number) : row.number;
    if (number === LAST_ROW && row.number < number)
      refuseRows(move.book, `${sheet.name} has no room for more`);
    return number === undefined ? [] : { number, xml: rowXml(sheet, row, number, formulas) };
  });
  const all = [...rows, ...(revised ? addedRows(move, revised) : [])].sort(
    (one, other) => one.number - other.number,
  );

  const hole = `<${prefix}sheetData/>`;
  const outer = shiftPart(
    move,
    { ...part, xml: applySplices(part.xml, [{ ...data, text: hole }]) },
    sheet.index,
  );
  const old = part.xml.slice(data.start, data.end);
  const written =
    map || formulas.size > 0 ? withInnerXml(old, all.map(({ xml }) => xml).join("")) : old;
  return outer.replace(hole, () => written);
}

/** The new `<f>` element of each cell whose formula changes, by the cell's index. */
function shiftFormulas(
  move: Move,
  sheet: Worksheet,
  tableRows: ReadonlySet<number>,
): Map<number, string> {
  const { book, maps } = move;
  const map = maps.get(sheet.index);
  const rewrites = [...sheet.formulas.values()].map((formula) => {
    if (move.overwritten.has(formula)) return { formula, isChanged: true, xml: () => "" };
    const row = map ? map.rowFor(formula.row) : formula.row;
    const label = () => formulaLabel(book, formula);
    const { fills } = formula;
    if (fills && fills.top < fills.bottom && map?.alters([fills.top, fills.bottom]))
      refuseRows(book, `${label()} fills ${areaName(fills)}`);
    if (row === undefined) return { formula, isChanged: true };

    const holder = { sheet: sheet.index, label, isInTable: tableRows.has(formula.row) };
    const tokens = tokensAt(formula);
    const text = printed(mapReferences(tokens, (reference) => shifted(move, reference, holder)));
    const isChanged = row !== formula.row || text !== printed(tokens);
    const { reads, isDynamic, countsRows } = binderOf(book)(formula);
    const isAltered = reads.some((range) =>
      maps.get(range.sheet)?.alters([range.top, range.bottom]),
    );
    if (isAltered || (maps.size > 0 && (isDynamic || countsRows))) {
      expectComputable(book, formula);
      move.outdated.push({ ...formula, row });
    }
    return { formula, isChanged, xml: () => formulaXml(sheet, formula, text, row - formula.row) };
  });
  // Cells share a formula only while each is a copy of the first.
  const unshares = rewrites.some(
    ({ formula, isChanged }) => isChanged && formula.kind === "shared",
  );
  return new Map(
    rewrites.flatMap(({ formula, isChanged, xml }) =>
      xml && (isChanged || (unshares && formula.kind === "shared")) ? [[formula.cell, xml()]] : [],
    ),
  );
}

function rowXml(
  sheet: Worksheet,
  row: SheetRow,
  number: number,
  formulas: ReadonlyMap<number, string>,
): string {
  const { xml } = sheet.part;
  const splices: Splice[] = [];
  for (let cell = row.firstCell; cell < row.endCell; cell++) {
    const formula = formulas.get(cell);
    if (number === row.number && formula === undefined) continue;
    const { start, end } = sheet.spanOf(cell);
    const renamed = withAttribute(
      xml.slice(start, end),
      "r",
      cellName(number, sheet.columns[cell]!),
    );
    const text = formula === undefined ? renamed : renamed.replace(FORMULA_ELEMENT, () => formula);
    splices.push({ start: start - row.start, end: end - row.start, text });
  }
  return withAttribute(applySplices(xml.slice(row.start, row.end), splices), "r", number);
}

/** The sheet's number for each of a revised table's rows. */
export function sheetRowsOf({ maps }: Rearranged, { saved }: RevisedSheet): readonly number[] {
  return maps.get(saved.sheet.index)?.rows ?? saved.rows;
}
