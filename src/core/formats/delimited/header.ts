import { preambleLength } from "./preamble.ts";
import { filledCount } from "./row-kinds.ts";
import { firstCell, isValue, KEY_HEADING, Sample } from "./sample.ts";
import { isComment } from "./separator.ts";
import { cellValues, type Row } from "./split.ts";
import { isTypeRow, typeNamed } from "./type-row.ts";

/** The rows above the data that have a cell for each column. */
export interface Header {
  readonly rows: readonly Row[];
  readonly names: Row | undefined;
  readonly types: Row | undefined;
  /** A row that was taken for part of the header on weak grounds. */
  readonly unsure?: { readonly row: Row; readonly grounds: string };
}

const MAX_HEADER_ROWS = 5;
const IDENTIFIER = /^((#+|\/\/) ?)?[A-Za-z_][\w.]*$/;
const UNIT =
  /^[([].*[)\]]$|^(%|m?s|sec(ond)?s?|[ck]?m|m\/s|k?g|px|pts|points|tiles|turns|units?)$/i;

export function detectHeader(text: string, rows: readonly Row[], hasComments: boolean): Header {
  const sample = new Sample(rows);
  const plain = rows.filter((row) => !hasComments || !isComment(row));
  const body = plain.slice(preambleLength(text, plain, sample));
  /** The rows between two others that start with # and have a cell for each column. */
  const markedBetween = (above: Row | undefined, below: Row | undefined) =>
    rows
      .filter((row) => row.start > (above?.start ?? -1) && row.start < (below?.start ?? Infinity))
      .filter((row) => hasComments && isComment(row) && row.cells.length >= sample.width)
      .filter((row) => filledCount(cellValues(row)) > 1 && !sample.hasValues(row));

  const [first] = body;
  const leading = markedBetween(undefined, first).slice(-MAX_HEADER_ROWS);
  if (marksHeader(leading, first, sample)) return headerOf(leading);
  if (!first || lacksHeader(first, sample)) return headerOf([]);

  const typeIndex = body
    .slice(0, MAX_HEADER_ROWS - 1)
    .findIndex((_, index) => givesTypes(body, index, sample));
  let count = typeIndex === 0 ? 2 : Math.max(1, typeIndex + 1);
  while (count < Math.min(MAX_HEADER_ROWS, body.length - 1)) {
    const below = body.slice(count + 1);
    const describes =
      typeIndex < 0
        ? continuesHeader(first, body[count]!, below, sample)
        : followsTypes(body[count]!, below, sample);
    if (!describes) break;
    count++;
  }
  const own = body.slice(0, count);
  const trailing = markedBetween(own.at(-1), body[count]);
  const marked = [
    ...markedBetween(first, own.at(-1)),
    ...(trailing.some(hasTypes) ? trailing : []),
  ];
  const inOrder = [...own, ...marked].sort((one, other) => one.start - other.start);
  const header = headerOf(inOrder, { types: body[typeIndex] });
  const last = own.at(-1)!;
  const isComments = header.types && (sample.wordCount(last) > 1 || cellValues(last).some(isProse));
  const isSure = last === header.names || last === header.types || isComments;
  const couldBeData = sample.hasValues(last) && sample.countsUp(last);
  if (couldBeData && !KEY_HEADING.test(firstCell(last)) && Number(sample.valueCells(last)[0]) > 1)
    return { ...header, unsure: { row: last, grounds: "has numbers that rise like levels" } };
  const grounds = "has no numbers where the rows below have them";
  return isSure ? header : { ...header, unsure: { row: last, grounds } };
}

/** Sorts header rows into names, types and the rest, where that is not known already. */
export function headerOf(rows: readonly Row[], known: Partial<Header> = {}): Header {
  const candidates = rows.length > 1 ? rows.filter((row) => row !== known.names) : [];
  const types = candidates.find((row) => row === known.types) ?? candidates.find(hasTypes);
  const ranked = rows
    .filter((row) => row !== types)
    .sort((one, other) => nameScore(other) - nameScore(one));
  return { rows, names: known.names ?? ranked[0], types };
}

/** Whether the header is among the rows that start with #. */
function marksHeader(marked: readonly Row[], next: Row | undefined, sample: Sample): boolean {
  if (marked.length === 0) return false;
  const hasMarkerColumn = /^(#|##.*)$/.test(firstCell(marked[0]!));
  if (!next || (hasMarkerColumn && firstCell(next) === "")) return true;
  if (sample.isWordy(next) || namesKey(next)) return false;
  if (marked.some((row) => hasTypes(row) || isNames(row))) return true;
  return sample.hasValues(next) && !(sample.countsUp(next) && KEY_HEADING.test(firstCell(next)));
}

/** A list of names and values, or rows of numbers, may start without a header. */
function lacksHeader(first: Row, sample: Sample): boolean {
  const values = cellValues(first);
  if (values.length === 2 && sample.width === 2)
    return isValue(values[1]!) && !/^(-*|#)$/.test(values[0]!);
  if (values.every(isValue)) return !stepsEvenly(values.map(Number));
  if (KEY_HEADING.test(values[0]!) || sample.countsUp(first)) return false;
  const numbers = sample.valueCells(first);
  return numbers.length > 0 && numbers.every(isValue);
}

function stepsEvenly(numbers: readonly number[]): boolean {
  const step = numbers[1]! - numbers[0]!;
  return step > 0 && numbers.every((number, index) => number === numbers[0]! + index * step);
}

/** Words such as `text` and `float` may be names or data, so the rows below must bear them out. */
function givesTypes(body: readonly Row[], index: number, sample: Sample): boolean {
  const [row, next] = [body[index]!, body[index + 1]];
  if (sample.width < 2) return false;
  if (index === 0)
    return hasTypes(row) && next !== undefined && isNames(next) && sample.isWordy(next);
  const types = cellValues(row).map(typeNamed);
  const borneOut = sample.valueColumns.filter((column) => (types[column] ?? "text") !== "text");
  // The other columns may have types of the game's own.
  if (!hasTypes(row))
    return borneOut.length > sample.valueColumns.length / 2 && !listsSettings(body[0]!);
  if (borneOut.length > 0) return true;
  const isFilled = (column: number) => body.length > index + 2 && body.at(-1)!.cells[column]?.value;
  const isBelied = types.some(
    (type, column) => (type === "integer" || type === "number") && isFilled(column),
  );
  return !isBelied && types.filter(Boolean).length >= filledCount(cellValues(row)) * 0.75;
}

/** Below a row of types, comments have words for numbers, or prose for an id. */
function followsTypes(row: Row, below: readonly Row[], sample: Sample): boolean {
  if (sample.valueColumns.length > 0)
    return sample.isWordy(row) || (!sample.hasValues(row) && sample.valueCells(row).some(isProse));
  return (
    isProse(firstCell(row)) &&
    below.length > 1 &&
    below.every((other) => IDENTIFIER.test(firstCell(other)))
  );
}

/** With no row of types, a word among numbers is a stray unless more speaks for a heading. */
function continuesHeader(first: Row, row: Row, below: readonly Row[], sample: Sample): boolean {
  const isFiller = (value: string) => /^-*$/.test(value) || UNIT.test(value);
  if (sample.valueColumns.length > 0 && cellValues(row).every(isFiller)) return true;
  if (namesKey(row) && cellValues(first).some(isProse) && !listsSettings(first)) return true;
  if (!sample.isWordy(row)) return false;

  if (listsSettings(first)) return isUnitRow(row);
  if (sample.wordCount(row) > 1)
    return below.slice(MAX_HEADER_ROWS).every((other) => !sample.isWordy(other));
  if (isUnitRow(row) || (isNames(first) && cellValues(row).every(isProse))) return true;
  const letters = (source: Row) =>
    sample.valueCells(source).join("").toLowerCase().replace(/[\W_]/g, "");
  const isLabels = cellValues(first).some((value) => value === "" || /\P{ASCII}/u.test(value));
  const isRenaming = letters(row).length > 1 && letters(first).includes(letters(row));
  return isNames(row) && (isRenaming || (isLabels && nameScore(row) >= nameScore(first) + 1));
}

/** Under such a header, some values are words. */
function listsSettings(header: Row): boolean {
  return cellValues(header).some((value) => /^values?$/i.test(value));
}

function hasTypes(row: Row): boolean {
  return isTypeRow(cellValues(row));
}

function isProse(value: string): boolean {
  return / |\P{ASCII}/u.test(value);
}

function isNames(row: Row): boolean {
  return cellValues(row).every((value) => /^#*$/.test(value) || IDENTIFIER.test(value));
}

function namesKey(row: Row): boolean {
  return /^(id|key)$/i.test(firstCell(row)) && isNames(row);
}

function isUnitRow(row: Row): boolean {
  const values = cellValues(row).filter(Boolean);
  return values.filter((value) => UNIT.test(value)).length > values.length / 2;
}

/** Names are many, different, and written for a program rather than for people. */
function nameScore(row: Row): number {
  if (isUnitRow(row)) return 0;
  if (firstCell(row) === "##var") return Number.MAX_SAFE_INTEGER;
  const values = [...new Set(cellValues(row))].filter((value) => !/^(#?|##.*)$/.test(value));
  const count = (pattern: RegExp) => values.filter((value) => pattern.test(value)).length;
  return values.length + count(IDENTIFIER) + count(/^#?[a-z]\w*$/) / 100;
}
