import { pastLineEnd } from "../lines.ts";
import { judgeFirstRow } from "./first-row.ts";
import { couldHeadColumn } from "./headings.ts";
import { preambleLength } from "./preamble.ts";
import { filledCount } from "./row-kinds.ts";
import { firstCell, isComment, KEY_HEADING, LineSample } from "./sample.ts";
import { cellValues, type Row } from "./split.ts";
import { isSurelyType, isTypeRow, namesStats, typeNamed } from "./type-row.ts";

/** The rows above the data that have a cell for each column. */
export interface Header {
  readonly rows: readonly Row[];
  readonly names: Row | undefined;
  readonly types: Row | undefined;
  /** Where there are no such rows, but a title. */
  readonly firstData?: Row | undefined;
  /** A row that was taken for part of the header on weak grounds. */
  readonly unsure?: { readonly row: Row; readonly grounds: string };
}

const MAX_HEADER_ROWS = 5;
const IDENTIFIER = /^((#+|\/\/) ?)?[A-Za-z_][\w.]*$/;
const UNIT =
  /^[([].*[)\]]$|^([%$€£¥]|m?s|sec(ond)?s?|[ck]?m|m\/s|k?g|px|pts|points|tiles|turns|units?)$/i;

export function detectHeader(
  text: string,
  rows: readonly Row[],
  hasComments: boolean,
  maxRows = MAX_HEADER_ROWS,
): Header {
  const sample = new LineSample(rows);
  const plain = rows.filter((row) => !hasComments || !isComment(row));
  const body = plain.slice(preambleLength(text, plain, sample));
  /** The rows between two others that start with # and have a cell for each column. */
  const markedBetween = (above: Row | undefined, below: Row | undefined) =>
    rows
      .filter((row) => row.start > (above?.start ?? -1) && row.start < (below?.start ?? Infinity))
      .filter((row) => hasComments && isComment(row) && row.cells.length >= sample.width)
      .filter((row) => filledCount(cellValues(row)) > 1 && !sample.hasValues(row));

  const [first] = body;
  const leading = markedBetween(undefined, first).slice(-maxRows);
  if (marksHeader(leading, first, sample)) return headerOf(leading);
  if (!first) return headerOf([]);
  const verdict = judgeFirstRow(first, body.slice(1), sample);
  const typeIndex = body
    .slice(0, maxRows - 1)
    .findIndex((_, index) => givesTypes(body, index, sample));
  if (verdict === "data" && (typeIndex < 0 || sample.hasValues(first))) {
    // With no header to end them, only a gap tells titles from short rows of data.
    const title = plain[plain.indexOf(first) - 1];
    const isTitled = title !== undefined && pastLineEnd(text, title.end) < first.start;
    return { ...headerOf([]), firstData: isTitled ? first : undefined };
  }

  const types = body[typeIndex];
  if (types && body.length <= MAX_HEADER_ROWS) sample.expectValues(types, body);
  let count = typeIndex === 0 ? 2 : Math.max(1, typeIndex + 1);
  while (count < Math.min(maxRows, body.length)) {
    const below = body.slice(count + 1);
    const describes = types
      ? followsTypes(body[count]!, below, sample)
      : continuesHeader(first, body[count]!, below, sample, maxRows);
    const isLong = types && maxRows > MAX_HEADER_ROWS;
    if (!describes && !(isLong && isSparseHeading(body.slice(count, maxRows), sample))) break;
    count++;
  }
  const own = body.slice(0, count);
  const trailing = markedBetween(own.at(-1), body[count]);
  const marked = markedBetween(first, own.at(-1)).concat(trailing.some(hasTypes) ? trailing : []);
  const inOrder = [...own, ...marked].sort((one, other) => one.start - other.start);
  const header = headerOf(inOrder, { types });
  const row = own.at(-1)!;
  const grounds =
    row === first && typeof verdict === "object" ? verdict.grounds : whyUnsure(row, header, sample);
  return grounds ? { ...header, unsure: { row, grounds } } : header;
}

/** Why the header's last row could be data instead. */
function whyUnsure(row: Row, { names, types }: Header, sample: LineSample): string | undefined {
  if (row === types) {
    const isConfirmed =
      sample.valueColumns.length > 0 || (hasTypes(row) && cellValues(row).some(isSurelyType));
    return isConfirmed ? undefined : "has words that name types";
  }
  const isComments = types && (sample.wordCount(row) > 1 || cellValues(row).some(isProse));
  return row === names || isComments ? undefined : "has no numbers where they belong";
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
function marksHeader(marked: readonly Row[], next: Row | undefined, sample: LineSample): boolean {
  if (marked.length === 0) return false;
  const hasMarkerColumn = /^(#|##.*)$/.test(firstCell(marked[0]!));
  if (!next || (hasMarkerColumn && firstCell(next) === "")) return true;
  if (sample.isWordy(next) || namesKey(next)) return false;
  if (marked.some((row) => hasTypes(row) || isNames(row))) return true;
  const headings = (row: Row) => cellValues(row).filter(couldHeadColumn).length;
  const last = marked.at(-1)!;
  const headsMore = last.cells.length === sample.width && headings(last) > headings(next);
  const startsWithKey = KEY_HEADING.test(firstCell(next));
  if (headsMore && !startsWithKey) return true;
  return sample.hasValues(next) && !(sample.countsUp(next) && startsWithKey);
}

/** Words such as `text` and `float` may be names or data, so the rows below must bear them out. */
function givesTypes(body: readonly Row[], index: number, sample: LineSample): boolean {
  const [row, next] = [body[index]!, body[index + 1]];
  if (sample.width < 2 || namesStats(cellValues(row))) return false;
  if (index === 0)
    return hasTypes(row) && next !== undefined && isNames(next) && sample.isWordy(next);
  const types = cellValues(row).map(typeNamed);
  const confirmed = sample.valueColumns.filter((column) => (types[column] ?? "text") !== "text");
  if (index === 1 && sample.valueColumns.length === 0 && hasOwnTypes(row)) return true;
  // The other columns may have types of the game's own.
  if (!hasTypes(row)) {
    if (confirmed.length === 0 || listsSettings(body[0]!)) return false;
    const hasSureTypes = isNames(row) && cellValues(row).filter(isSurelyType).length > 1;
    return hasSureTypes || confirmed.length > sample.valueColumns.length / 2;
  }
  if (confirmed.length > 0) return true;
  const isFilled = (column: number) =>
    body.length > MAX_HEADER_ROWS && body.at(-1)!.cells[column]?.value;
  const isContradicted = types.some(
    (type, column) => (type === "integer" || type === "number") && isFilled(column),
  );
  const words = cellValues(row).filter(Boolean);
  // `text,Text,Text` is one word in three languages.
  const isOneStyle = new Set(words.map((word) => /^\p{Lu}/u.test(word))).size === 1;
  const isTypes = words.filter(typeNamed).length >= words.length * 0.75;
  return isTypes && !isContradicted && (isOneStyle || words.some(isSurelyType));
}

/** Below a row of types, comments have words for numbers, or prose for an id. */
function followsTypes(row: Row, below: readonly Row[], sample: LineSample): boolean {
  if (sample.valueColumns.length > 0)
    return sample.isWordy(row) || (!sample.hasValues(row) && sample.valueCells(row).some(isProse));
  const hasIdsBelow = below.length > 1 && below.every((other) => IDENTIFIER.test(firstCell(other)));
  return hasIdsBelow && isProse(firstCell(row));
}

/** A long header has rows that say something of a few columns only, such as a rule or a reference. */
function isSparseHeading(rows: readonly Row[], sample: LineSample): boolean {
  const dataIndex = rows.findIndex((row) => sample.hasValues(row));
  const heads = (row: Row) =>
    sample.isWordy(row) || (firstCell(row) === "" && sample.wordCount(row) > 0);
  return rows.slice(0, dataIndex < 0 ? undefined : dataIndex).some(heads);
}

/** With no row of types, a word among numbers is a stray unless more speaks for a heading. */
function continuesHeader(
  first: Row,
  row: Row,
  below: readonly Row[],
  sample: LineSample,
  maxRows: number,
): boolean {
  const isFiller = (value: string) => /^-*$/.test(value) || UNIT.test(value);
  if (sample.valueColumns.length > 0 && cellValues(row).every(isFiller)) return true;
  if (namesKey(row) && cellValues(first).some(isProse) && !listsSettings(first)) return true;
  if (!sample.isWordy(row)) return false;

  if (listsSettings(first)) return isUnitRow(row);
  if (sample.wordCount(row) > 1)
    return below.slice(maxRows).every((other) => !sample.isWordy(other));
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

/** As in `string,LocKey,Sprite`, and not in the translations `string,String,Saite`. */
function hasOwnTypes(row: Row): boolean {
  const [key, ...others] = cellValues(row);
  return key === "string" && others.every((word) => /^(?!String$)[A-Z]\w+$/.test(word));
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
  const values = [...new Set(cellValues(row).map((value) => value.trim()))].filter(
    (value) => !/^(#?|##.*|\d+)$/.test(value),
  );
  const count = (pattern: RegExp) => values.filter((value) => pattern.test(value)).length;
  return values.length + count(IDENTIFIER) + count(/^#?[a-z]\w*$/) / 100;
}
