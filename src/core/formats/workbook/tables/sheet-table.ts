import { type Entry, getOrMake, isNumeric, type SourceTable } from "../../../table/index.ts";
import { readNumeral } from "../../../text/index.ts";
import {
  chooseMarks,
  ColumnSurvey,
  infer,
  type MarkChoice,
  PLAIN_STYLE,
  spellingFor,
  surveyedColumn,
} from "../../cells/index.ts";
import { headerWarnings, holdsSettings, isLeftOut, totalsWarnings } from "../../delimited/index.ts";
import { checkTableSize } from "../../limits.ts";
import type { Reading } from "../../reading.ts";
import { type Book, cellName, type SheetRow, type Worksheet } from "../book/index.ts";
import { savedValues } from "../formulas/index.ts";
import { columnLocks } from "../../locks.ts";
import { entryFor, type Storage } from "./entries.ts";
import { findHeader, type SheetHeader } from "./header.ts";
import { notesOf, resultWarnings } from "./notes.ts";
import { rowTextOf } from "./row-text.ts";

/** A worksheet as a table. */
export interface SheetTable {
  readonly sheet: Worksheet;
  readonly table: SourceTable;
  readonly header: SheetHeader;
  /** The sheet's number for each of the table's rows, and for each of its columns. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** Those of the columns that are there only while they have data. */
  readonly unnamed: readonly number[];
  /** A row whose cell in this column starts with # is a comment. */
  readonly firstColumn: number;
  readonly storage: (id: number) => Storage;
}

const COLUMNS_LOCKED =
  "A workbook's columns are added, removed and renamed in a spreadsheet program.";

/**
 * A row with no values is a gap, one that starts with # a comment, and a column with neither name
 * nor values a margin. A cell says that it is data all the same by keeping spaces that it does not
 * have, as needless quotes do in a CSV file.
 */
const DATA_MARK = /<(\w+:)?is><(\w+:)?t xml:space="preserve">([#/].*\S|#|)<\//s;

/** Undefined for a sheet with no values. */
export function readSheetTable(
  book: Book,
  sheet: Worksheet,
  given: Reading,
): SheetTable | undefined {
  const { formulas, values, styles } = sheet;
  const saved = savedValues(book).values;
  function entryOfCell(cell: number): Entry {
    const formula = formulas.size > 0 ? formulas.get(cell) : undefined;
    const value = formula ? saved.valueAt(formula) : (values[cell] ?? null);
    return entryFor(book, value, styles[cell] ?? 0, formula !== undefined);
  }
  const entryAt = (row: number, column: number) => entryOfCell(sheet.cellAt(row, column));
  const isFilled = (cell: number) => typeof values[cell] === "number" || Boolean(entryOfCell(cell));

  function isMarked(cell: number): boolean {
    if (typeof values[cell] !== "string") return false;
    const { start, end } = sheet.spanOf(cell);
    return DATA_MARK.test(sheet.part.xml.slice(start, end));
  }
  const isUsed = (cell: number) => isFilled(cell) || isMarked(cell);

  const used = columnsWith(sheet, sheet.rows, isUsed);
  const [firstColumn] = used;
  if (firstColumn === undefined) return undefined;
  checkTableSize(book.file, 1, used.length);
  const header = findHeader(sheet, used, entryAt, given);
  const { layout } = header;

  function isData({ number, firstCell, endCell }: SheetRow): boolean {
    let cell = firstCell;
    while (cell < endCell && !isUsed(cell)) cell++;
    const first = sheet.cellAt(number, firstColumn!);
    const text = values[first];
    const isComment = typeof text === "string" && isLeftOut(layout, [text, ""], false);
    return cell < endCell && (!isComment || isMarked(first));
  }
  const data = sheet.rows.filter((row) => row.number >= header.dataRow && isData(row));
  const headings = header.headings(
    new Set(columnsWith(sheet, data, (cell) => isUsed(cell) || formulas.has(cell))),
  );
  if (headings.length === 0) return undefined;
  checkTableSize(book.file, data.length, headings.length, sheet.part.xml.length);
  const [rows, columns] = [data.map(({ number }) => number), headings.map(({ column }) => column)];

  const surveys = headings.map(() => new ColumnSurvey(rows.length));
  const surveyOf = new Map(columns.map((column, id) => [column, surveys[id]!]));
  data.forEach(({ firstCell, endCell }, row) => {
    for (let cell = firstCell; cell < endCell; cell++) {
      const entry = entryOfCell(cell);
      if (typeof entry === "string") surveyOf.get(sheet.columns[cell]!)?.add(row, entry);
    }
  });
  for (const survey of surveys) survey.close(rows.length);

  const entry = (row: number, id: number) => entryAt(rows[row]!, columns[id]!);
  const warnings = [
    ...headerWarnings(layout),
    ...totalsWarnings(
      given,
      surveys,
      () => entry(rows.length - 1, 0),
      () => rows.at(-1)!,
    ),
    ...resultWarnings(book, sheet),
  ];
  const names = headings.map(({ name }) => name);
  // Only numbers that are stored as text can have a decimal comma.
  const isText = (id: number) =>
    rows.every((row) => typeof values[sheet.cellAt(row, columns[id]!)] !== "number");
  const inText = [...surveys.keys()].filter(isText);
  const marks = chooseMarks(
    inText.map((id) => surveys[id]!),
    undefined,
  );
  const choices = surveys.map(
    (_, id): MarkChoice =>
      (given.decimal && inText.includes(id)
        ? { mark: given.decimal }
        : marks.columns[inText.indexOf(id)]) ?? { mark: "." },
  );
  /** A column with cells that are stored as numbers has a decimal point, whatever its texts meant. */
  function groupingWarning(id: number): string | undefined {
    const sheetMark = given.decimal ?? marks.file;
    if (sheetMark !== "," || inText.includes(id)) return undefined;
    const row = rows.find((number) => {
      const value = values[sheet.cellAt(number, columns[id]!)];
      return typeof value === "string" && readNumeral(value, ",")?.group === ".";
    });
    return row === undefined
      ? undefined
      : `${cellName(row, columns[id]!)} holds the text "${entryAt(row, columns[id]!)}", whose point is read as a decimal mark but could mark thousands. Store it as a number.`;
  }
  const sourceColumns = headings.map(({ name, note, type: declared }, id) => {
    const choice = choices[id]!;
    const { type, style, warning: inferred } = infer(surveys[id]!, choice);
    const asksMark = choice.warning && isNumeric(infer(surveys[id]!, { mark: choice.mark }).type);
    const warning = asksMark ? choice.warning : (inferred ?? groupingWarning(id));
    const isMixed = !declared && holdsSettings(names, name);
    if (warning && !declared && !isMixed)
      warnings.push({ column: name, message: warning, severity: "warning" });
    const heading = { name, note, isMixed, isTyped: Boolean(declared) };
    return surveyedColumn(heading, surveys[id]!, { type: declared ?? type, style }, (row) =>
      entry(row, id),
    );
  });

  const storages = new Map<number, Storage>();
  function storageOf(id: number): Storage {
    const cells = rows.map((row) => sheet.cellAt(row, columns[id]!));
    const filled = cells.filter(isFilled);
    const kinds = new Set(
      filled.map((cell) => (values[cell] === null ? "number" : typeof values[cell])),
    );
    const style = styles[filled.at(-1) ?? cells.findLast((cell) => cell >= 0) ?? -1] ?? 0;
    const { type, isMixed = false } = sourceColumns[id]!;
    return {
      kinds,
      style,
      isNumeric: isNumeric(type) || kinds.size === 0 || (isMixed && type !== "text"),
    };
  }

  const formulaAt = (row: number, id: number) => sheet.formulaAt(rows[row]!, columns[id]!);
  const table: SourceTable = {
    part: sheet.name,
    rowCount: rows.length,
    columns: sourceColumns,
    spelling: spellingFor(PLAIN_STYLE),
    locks: columnLocks(COLUMNS_LOCKED),
    warnings,
    entry,
    cellNote: notesOf(book, sheet, rows, columns),
    rowText: (row) => rowTextOf(columns.map((_, id) => [entry(row, id), formulaAt(row, id)])),
  };
  return {
    sheet,
    table,
    header,
    rows,
    columns,
    unnamed: headings.flatMap(({ column, isNamed }) => (isNamed ? [] : column)),
    firstColumn,
    storage: (id) => getOrMake(storages, id, storageOf),
  };
}

function columnsWith(
  sheet: Worksheet,
  rows: readonly SheetRow[],
  holds: (cell: number) => boolean,
): number[] {
  const isFound = new Uint8Array(sheet.lastColumn + 1);
  for (const { firstCell, endCell } of rows) {
    for (let cell = firstCell; cell < endCell; cell++)
      if (!isFound[sheet.columns[cell]!] && holds(cell)) isFound[sheet.columns[cell]!] = 1;
  }
  return [...isFound.keys()].filter((column) => isFound[column]);
}
