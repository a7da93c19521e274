import { PLACEHOLDER, TRUE_OR_FALSE } from "../cells/infer.ts";
import { readNumeral } from "../cells/numeral.ts";
import { pastLineEnd } from "../lines.ts";
import { filledCount } from "./row-kinds.ts";
import { isComment, usualWidth } from "./separator.ts";
import { cellValues, type Row } from "./split.ts";
import { isTypeRow } from "./type-row.ts";

/** The rows above the data that have a cell for each column. */
export interface Header {
  readonly rows: readonly Row[];
  readonly names: Row | undefined;
  readonly types: Row | undefined;
  /** A row that was taken for part of the header on weak grounds. */
  readonly unsure?: Row | undefined;
}

const MAX_HEADER_ROWS = 5;
const MAX_PREAMBLE_ROWS = 20;
const IDENTIFIER = /^#*[A-Za-z_][\w.]*$/;
const EXPORT_DETAIL = /:$|^(export|generat|creat|updat|print)ed\b/i;
const UNIT =
  /^[([].*[)\]]$|^(%|m?s|sec(ond)?s?|[ck]?m|m\/s|k?g|px|pts|points|tiles|turns|units?)$/i;
const KEY_HEADING = /^(|#|-+|id|key|name|level|lvl?|tier|rank|type|class|stat|year)$/i;

function isValue(text: string): boolean {
  return Boolean(readNumeral(text, ".") ?? readNumeral(text, ",")) || TRUE_OR_FALSE.test(text);
}

/** Judges rows by what they hold in the columns that are numbers further down. */
class Sample {
  readonly width: number;
  private readonly valueColumns: number[] = [];

  constructor(rows: readonly Row[]) {
    const plain = rows.filter((row) => !isComment(row));
    this.width = usualWidth(plain.length > 0 ? plain : rows);
    const lower = plain
      .slice(Math.max(1, Math.min(plain.length >> 1, MAX_PREAMBLE_ROWS)))
      .map(cellValues);
    const data = lower.filter((values) => values.some(isValue));
    for (let column = 0; column < this.width; column++) {
      const filled = data.map((values) => values[column] ?? "").filter(Boolean);
      if (filled.filter(isValue).length > filled.length / 2) this.valueColumns.push(column);
    }
  }

  hasValues(row: Row): boolean {
    return this.valueCells(row).some(isValue);
  }

  /** How many words stand where numbers belong, in a row that has no such numbers. */
  wordCount(row: Row): number {
    if (this.hasValues(row)) return 0;
    return this.valueCells(row).filter((value) => value && !PLACEHOLDER.test(value)).length;
  }

  isWordy(row: Row): boolean {
    return this.wordCount(row) >= Math.max(1, this.valueColumns.length / 2);
  }

  valueCells({ cells }: Row): string[] {
    return this.valueColumns.map((column) => cells[column]?.value ?? "");
  }
}

export function detectHeader(text: string, rows: readonly Row[], hasComments: boolean): Header {
  const sample = new Sample(rows);
  const plain = rows.filter((row) => !hasComments || !isComment(row));
  const body = plain.slice(preambleLength(text, plain, sample));
  const marked = rows.filter(
    (row) =>
      isComment(row) &&
      row.start < (body[0]?.start ?? Infinity) &&
      row.cells.length >= sample.width &&
      filledCount(cellValues(row)) > 1 &&
      !sample.hasValues(row),
  );
  if (hasComments && marksHeader(marked, body[0], sample)) {
    return headerOf(marked.slice(-MAX_HEADER_ROWS));
  }
  if (!body[0] || lacksHeader(body, sample)) return headerOf([]);

  const typeIndex = body
    .slice(0, MAX_HEADER_ROWS - 1)
    .findIndex((row, index) => isTypeRow(cellValues(row)) && isHeaderAbove(body, index, sample));
  let count = typeIndex === 0 ? 2 : Math.max(1, typeIndex + 1);
  for (; count < Math.min(MAX_HEADER_ROWS, body.length - 1); count++) {
    const row = body[count]!;
    if (!sample.isWordy(row)) break;
    if (typeIndex < 0 && sample.wordCount(row) < 2 && !continuesHeader(body[0], row)) break;
  }
  const header = headerOf(body.slice(0, count));
  const unsure = typeIndex < 0 ? header.rows.findLast((row) => row !== header.names) : undefined;
  return { ...header, unsure: unsure && unsure.start > header.names!.start ? unsure : undefined };
}

/** Counts the rows of title and export details. */
function preambleLength(text: string, rows: readonly Row[], sample: Sample): number {
  const filled = (row: Row) => filledCount(cellValues(row));
  for (let count = 1; count < Math.min(MAX_PREAMBLE_ROWS, rows.length); count++) {
    const [above, next] = [rows.slice(0, count), rows[count]!];
    const isSetApart = pastLineEnd(text, above.at(-1)!.end) < next.start;
    const isHeading = sample.isWordy(next) || (isSetApart && !isValue(next.cells[0]!.value));
    const isPreamble = (row: Row) => {
      const first = row.cells[0]!.value;
      if (filled(row) >= filled(next)) return isHeading && EXPORT_DETAIL.test(first);
      if (filled(row) === 1 && first !== "") return true;
      if (row.cells.length <= sample.width / 2 && !sample.hasValues(next)) return true;
      return (
        isHeading &&
        (row.cells.length < sample.width ? sample.isWordy(next) : filled(row) <= 2 && isSetApart)
      );
    };
    const isFull = filled(next) > Math.min(2, sample.width - 1) || !next.cells[0]!.value;
    if (isFull && !EXPORT_DETAIL.test(next.cells[0]!.value) && above.every(isPreamble))
      return count;
  }
  return 0;
}

/** Whether the header is among the rows that start with #. */
function marksHeader(marked: readonly Row[], next: Row | undefined, sample: Sample): boolean {
  if (marked.length === 0) return false;
  if (!next) return true;
  if (sample.isWordy(next)) return false;
  if (sample.hasValues(next)) return !countsUp(sample.valueCells(next)) || marked.some(isNames);
  return marked.some((row) => isTypeRow(cellValues(row)) || isNames(row));
}

function isNames(row: Row): boolean {
  return cellValues(row).every(
    (value) => /^#*$/.test(value) || IDENTIFIER.test(value.replace(/^# /, "")),
  );
}

/** Columns that are named by numbers, such as levels, count upwards. */
function countsUp(values: readonly string[]): boolean {
  return (
    values.length > 1 &&
    values.every((value, index) => !(Number(value) <= Number(values[index - 1])))
  );
}

/** A list of names and values, or a block of numbers, may start without a header. */
function lacksHeader([first]: readonly Row[], sample: Sample): boolean {
  const values = cellValues(first!);
  if (values.every(isValue)) return !countsUp(values);
  return (
    values.length === 2 &&
    sample.width === 2 &&
    isValue(values[1]!) &&
    !KEY_HEADING.test(values[0]!)
  );
}

/** `text,number` could be names, so a first row gives types only when names follow it. */
function isHeaderAbove(body: readonly Row[], typeIndex: number, sample: Sample): boolean {
  if (typeIndex === 0) return body[1] !== undefined && isNames(body[1]) && sample.isWordy(body[1]);
  return sample.width > 1 && !body.slice(1, typeIndex).some((row) => sample.hasValues(row));
}

/** With one column of numbers, a word there is a stray unless the row is units or names. */
function continuesHeader(first: Row, row: Row): boolean {
  const isLabels =
    cellValues(first).some((value) => /\P{ASCII}/u.test(value)) ||
    first.cells.some((cell) => !cell.value);
  return isUnitRow(row) || (isLabels && isNames(row) && nameScore(row) >= nameScore(first) + 1);
}

function isUnitRow(row: Row): boolean {
  const values = cellValues(row).filter(Boolean);
  return values.filter((value) => UNIT.test(value)).length > values.length / 2;
}

/** Names are many, different, and written for a program rather than for people. */
function nameScore(row: Row): number {
  if (isUnitRow(row)) return 0;
  const values = [...new Set(cellValues(row))].filter((value) => value && !value.startsWith("#"));
  const count = (pattern: RegExp) => values.filter((value) => pattern.test(value)).length;
  return values.length + count(IDENTIFIER) + count(/^[a-z]\w*$/) / 100;
}

/** Sorts header rows into names, types and the rest. */
export function headerOf(rows: readonly Row[], chosenNames?: Row): Header {
  const types =
    rows.length > 1
      ? rows.find((row) => row !== chosenNames && isTypeRow(cellValues(row)))
      : undefined;
  const ranked = rows
    .filter((row) => row !== types)
    .sort((one, other) => nameScore(other) - nameScore(one));
  return { rows, names: chosenNames ?? ranked[0], types };
}
