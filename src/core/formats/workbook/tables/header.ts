import type { Entry } from "../../../table/index.ts";
import { describeLayout, findLayout, type Layout } from "../../delimited/index.ts";
import type { Reading } from "../../reading.ts";
import { areaFinder, type Worksheet } from "../book/index.ts";
import { type Heading, headingsOf } from "./headings.ts";

const MAX_HEADER_ROWS = 12;
/** Rows with a value. More than header detection looks at. */
const SAMPLE_ROWS = 100;
const CHARACTERS_SAMPLED = 200;
const DIALECT = { separator: "\t", quotes: "none" } as const;
/** A merged heading like this is a field with several values, where `Base stats` only groups columns. */
const FIELD_NAME = /^\*?[a-z][\w.]*$/;

export interface SheetHeader {
  /** Of the sheet written as delimited text, with a line for each row. */
  readonly layout: Layout;
  readonly dataRow: number;
  /** Takes the sheet's columns that have data. Those with a heading are columns too. */
  readonly headings: (filled: ReadonlySet<number>) => Heading[];
}

type EntryAt = (row: number, column: number) => Entry;

/** Finds a sheet's header as that of delimited text is found. `columns` are those in use. */
export function findHeader(
  sheet: Worksheet,
  columns: readonly number[],
  entryAt: EntryAt,
  given: Reading,
): SheetHeader {
  const sampled = sampledRows(sheet, given.dataLine ?? given.headerLine ?? 0);
  const mergeAt = areaFinder(sheet.merges);
  const own = (row: number, column: number) =>
    (entryAt(row, column) ?? "").slice(0, CHARACTERS_SAMPLED).replace(/\s+/g, " ").trim();
  const spanning = (row: number, column: number) => {
    const { top = row, left = column } = mergeAt(row, column) ?? {};
    return own(top, left);
  };

  function lineOf(row: number): string {
    const isTitle = columns.filter((column) => own(row, column)).length < 2;
    const cells = columns.map((column) => {
      const text = spanning(row, column);
      const across = column - (mergeAt(row, column)?.left ?? column);
      return across === 0 ? text : !isTitle && FIELD_NAME.test(text) ? `${text}_${across}` : "";
    });
    return cells.join("\t");
  }
  const lines = new Array<string>(sampled.at(-1) ?? 0).fill("");
  for (const row of sampled) lines[row - 1] = lineOf(row);
  const layout = layoutOf(sheet, `${lines.join("\n")}\n`, given, lines.length);

  const headings = (filled: ReadonlySet<number>) =>
    headingsOf(layout, { columns, mergeAt, own, spanning }, filled);
  return { layout, dataRow: describeLayout(layout).dataLine ?? 1, headings };
}

/** The first rows that hold a value, and as many again after a row that the designer has named. */
function sampledRows({ rows, values }: Worksheet, after: number): number[] {
  const sampled: number[] = [];
  let count = 0;
  for (const { number, firstCell, endCell } of rows) {
    if (values.slice(firstCell, endCell).every((value) => value === null || value === "")) continue;
    sampled.push(number);
    if (number > after && ++count === SAMPLE_ROWS) break;
  }
  return sampled;
}

function layoutOf(sheet: Worksheet, text: string, given: Reading, lineCount: number): Layout {
  const find = (reading: Reading) =>
    findLayout(sheet.part.file, text, DIALECT, reading, MAX_HEADER_ROWS);
  // A command tries its header row on the first sheet too, which may end above it.
  const layout = find((given.headerLine ?? 0) > lineCount ? {} : given);
  const { frozenRows } = sheet;
  const isGiven = (given.dataLine ?? given.headerLine) !== undefined;
  if (isGiven || !layout.header.names || frozenRows < (describeLayout(layout).dataLine ?? 1))
    return layout;
  // Rows that stay in view are the header, unless they end in what looks like data.
  const [last = "", next = ""] = text.split("\n").slice(frozenRows - 1);
  const numbersIn = (line: string) => line.split("\t").filter((cell) => /^-?\d/.test(cell)).length;
  const isHeader = frozenRows <= MAX_HEADER_ROWS && numbersIn(last) * 2 < numbersIn(next);
  return isHeader ? find({ ...given, dataLine: frozenRows + 1 }) : layout;
}
