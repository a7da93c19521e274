import { isNumberList } from "../cells/index.ts";
import { pastLineEnd } from "../lines.ts";
import type { Quotes, Reading, Separator } from "../reading.ts";
import { isComment, isValue, plainRows, usualOf } from "./sample.ts";
import { cellValues, type Dialect, type Row, RowSplitter, splitRow } from "./split.ts";

/** What starts a trailing comment. Addresses, colours, ranks and spreadsheet errors do not,
 * nor do globs, ranges, or dashes that stand for a missing value. */
const MARKERS = {
  "//": /(?<!:\/?)\/\//,
  "#": /(?<![^\s\d",;|])#(?!\d|([\da-fA-F]{3}){1,2}\b|[\da-fA-F]{8}\b|N\/A|[A-Z/0]+[!?])/,
  "/*": /(?<![^\s\d",;|])\/\*(?![./]|.*\*\/[ \t]*\S)/,
  "--": /(?<![^\s\d",;|])--(?![->\d]|[ \t]*([,;|\r\n]|$))/,
};
/** How many rows with a marker or a `\"` are weighed. */
const WEIGHED_ROWS = 100;

export interface DetectedDialect extends Dialect {
  /** Where a row's last cell may end in a comment, but is read whole. */
  readonly possibleComment?: number | undefined;
}

/** How a file escapes quotes, and whether its rows end in comments, where the designer has not said. */
export function detectDialect(text: string, separator: Separator, given: Reading): DetectedDialect {
  const plain = { separator, quotes: given.quotes ?? detectQuotes(text, separator) };
  const wanted = given.trailingComments;
  if (wanted === false) return plain;
  const found = Object.entries(MARKERS).flatMap(([sign, marker]) => {
    const afterData = new RegExp(String.raw`(?<=[^\r\n#])${marker.source}`, "y");
    const rows = rowsHolding(text, sign, plain, afterData);
    if (rows.length === 0) return [];
    const width = dataWidth(text, plain, marker);
    const signs = rows.map((row) => commentSign(row, marker, width));
    // A dash in a sentence shows that the file's dashes are punctuation.
    if (sign === "--" && !wanted && signs.includes("possible")) return [];
    const isSure = signs.some((each) => each === "sure" || (wanted && each));
    return [{ marker, width, isSure, possible: rows[signs.indexOf("possible")]?.start }];
  });
  const sure = found.filter(({ isSure }) => isSure);
  if (sure.length === 0)
    return { ...plain, possibleComment: found.flatMap(({ possible }) => possible ?? [])[0] };
  const marker = new RegExp(sure.map((each) => each.marker.source).join("|"));
  return { ...plain, trailing: { marker, width: dataWidth(text, plain, marker) } };
}

/** The first rows that hold a text, at a place where a sticky pattern matches if one is given. */
function rowsHolding(text: string, sought: string, dialect: Dialect, pattern?: RegExp): Row[] {
  const rows: Row[] = [];
  const splitter = new RowSplitter(text, dialect);
  let start = 0;
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, Math.max(at + 1, start))) {
    if (pattern) pattern.lastIndex = at;
    if (pattern?.test(text) === false) continue;
    for (splitter.read(start); splitter.end <= at; splitter.read(start))
      start = pastLineEnd(text, splitter.end);
    const row = splitRow(text, start, dialect);
    if (!isComment(row) && rows.push(row) === WEIGHED_ROWS) break;
    start = pastLineEnd(text, row.end);
  }
  return rows;
}

/** Backslashes escape quotes if that leaves fewer stray ones. In `"C:\saves\"` it does not. */
function detectQuotes(text: string, separator: Separator): Quotes {
  const strays = (quotes: Quotes) =>
    rowsHolding(text, '\\"', { separator, quotes }).filter((row) =>
      row.cells.some(({ isQuoted, value }) => !isQuoted && /^"(?!.*"\s*(\/\/|#))|"$/.test(value)),
    ).length;
  return strays("backslash") < strays("doubled") ? "backslash" : "doubled";
}

/** The first marker outside quotes: the position of its cell, and that cell's text on either side. */
function findMarker({ cells }: Row, marker: RegExp) {
  for (const [position, { value, isQuoted }] of cells.entries()) {
    const from = value.startsWith('"') ? value.indexOf('"', 1) + 1 : 0;
    const found = isQuoted ? -1 : value.slice(from).search(marker);
    if (found >= 0)
      return { position, before: value.slice(0, from + found), after: value.slice(from + found) };
  }
  return undefined;
}

/** How many cells a row has without its comment. The first row counts for as much as the rest. */
function dataWidth(text: string, dialect: Dialect, marker: RegExp): number {
  const widths = plainRows(text, dialect).map((row, index) => {
    const found = findMarker(row, marker);
    const values = cellValues(row);
    // As in `name,# of hits`.
    const isHeading =
      index === 0 && found?.before === "" && found.after.startsWith("#") && !values.some(isValue);
    const kept = found && !isHeading ? [...values.slice(0, found.position), found.before] : values;
    return kept.findLastIndex(Boolean) + 1;
  });
  return Math.max(1, usualOf(widths), widths[0] ?? 0);
}

/** Whether a row shows that its file has trailing comments. */
function commentSign(row: Row, marker: RegExp, width: number) {
  const found = findMarker(row, marker);
  if (!found || found.position < Math.min(width, row.cells.length) - 1) return undefined;
  const { position, before, after } = found;
  if (before !== "") {
    if (endsInComment(before, after)) return "sure";
    return /\s$/.test(before) && !/^#\S/.test(after) ? "possible" : undefined;
  }
  if (position >= width) return "sure";
  return after.startsWith("// ") ? "possible" : undefined;
}

/** Words after numbers, a closing quote or a wide gap, as against `Fire // Ice` or `10 // 3`. */
function endsInComment(before: string, after: string): boolean {
  const isWorded = /\p{L}/u.test(after);
  const isSetOff = /(\t|\s\s|^".*"\s*)$/.test(before) && !after.startsWith("--");
  const isBlock = /^\/\*(\s|.*\*\/$)/.test(after);
  const isAfterNumbers = isValue(before.trim()) || isNumberList(before.trim());
  return isSetOff || (isAfterNumbers && (isWorded || isBlock));
}

/** Whether a part of this text would be taken for a comment, were it written without quotes. */
export function holdsComment(entry: string, { trailing }: Dialect): boolean {
  if (trailing?.marker.test(entry)) return true;
  return Object.values(MARKERS).some((marker) => {
    const at = entry.search(marker);
    return at > 0 && endsInComment(entry.slice(0, at), entry.slice(at));
  });
}
