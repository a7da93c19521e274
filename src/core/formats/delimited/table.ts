import type { Entry, SourceTable } from "../../table/source.ts";
import { type ColumnType, isNumeric } from "../../table/value.ts";
import { columnNames } from "../cells/column-names.ts";
import { surveyedColumn } from "../cells/column.ts";
import { chooseMarks, type MarkChoice } from "../cells/decimal-mark.ts";
import { infer } from "../cells/infer.ts";
import { PLAIN_HABITS, spellingFor } from "../cells/spelling.ts";
import type { ColumnSurvey } from "../cells/survey.ts";
import { lineAt } from "../lines.ts";
import type { DecimalMark } from "../reading.ts";
import type { Layout } from "./layout.ts";
import { type Scan, scanRows } from "./scan.ts";
import { cellValues, splitRow } from "./split.ts";
import { typeNamed } from "./type-row.ts";

export interface DelimitedTable {
  readonly table: SourceTable;
  readonly layout: Layout;
  readonly scan: Scan;
  /** For each column, its position in a row. Positions with no name and no data are left out. */
  readonly positions: readonly number[];
  readonly decimal: DecimalMark;
  readonly typed: ReadonlySet<string>;
}

/** About a screenful, so that scrolling splits each row once. */
const CACHED_ROWS = 128;

export function readTable(layout: Layout, decimal: DecimalMark | undefined): DelimitedTable {
  const { text, separator, header } = layout;
  const scan = scanRows(layout);
  const { starts, ends, surveys } = scan;
  const cache: { row: number; values: string[] }[] = [];
  function cellAt(row: number, position: number): Entry {
    let cached = cache[row % CACHED_ROWS];
    if (cached?.row !== row) {
      cached = { row, values: cellValues(splitRow(text, starts[row]!, separator)) };
      cache[row % CACHED_ROWS] = cached;
    }
    return cached.values[position];
  }

  const headings = surveys.map((_, position) => headingAt(layout, position, surveys.length));
  const names = columnNames(headings);
  const isMarker = (position: number) =>
    position === 0 && header.names?.cells[0]!.value.match(/^(#|##.*)$/);
  const positions = [...surveys.keys()].filter(
    (position) => (headings[position] && !isMarker(position)) || hasData(surveys[position]!),
  );
  const marks = decimal ? undefined : chooseMarks(surveys, separator);
  const tablePadding = Math.max(0, ...surveys.map((survey) => survey.paddedDecimals));
  const fileMark = decimal ?? marks!.file;
  const doubts = [...layoutDoubts(layout, scan, (row) => cellAt(row, positions[0] ?? 0))];

  const typed = new Set<string>();
  const columns = positions.map((position) => {
    const [name, survey] = [names[position]!, surveys[position]!];
    const choice: MarkChoice = marks?.columns[position] ?? { mark: fileMark };
    const declared = typeNamed(header.types?.cells[position]?.value ?? "");
    if (declared) typed.add(name);
    const inferred = infer(survey, choice, { tablePadding });
    const type = declared ?? inferred.type;
    if (choice.doubt && isOpenQuestion(choice, survey, declared)) {
      doubts.push({ column: name, message: choice.doubt, severity: "warning" });
    }
    const heading = { name, note: noteAt(layout, position) };
    return surveyedColumn(heading, survey, { ...inferred, type }, (row) => cellAt(row, position));
  });

  const table: SourceTable = {
    part: "",
    rowCount: starts.length,
    columns,
    spelling: spellingFor({ ...PLAIN_HABITS, mark: fileMark }),
    columnsLocked:
      header.names || starts.length === 0 ? undefined : "The file has no line of column names.",
    doubts,
    entry: (row, column) => cellAt(row, positions[column]!),
    rowText: (row) => text.slice(starts[row], ends[row]),
  };
  return { table, layout, scan, positions, decimal: fileMark, typed };
}

/** There is nothing to ask when the type row has answered, or the column is text either way. */
function isOpenQuestion(
  { mark }: MarkChoice,
  survey: ColumnSurvey,
  declared?: ColumnType,
): boolean {
  return declared === undefined && isNumeric(infer(survey, { mark }).type);
}

function hasData({ wholes, fractions, words }: ColumnSurvey): boolean {
  return wholes + fractions > 0 || Boolean(words?.some(Boolean));
}

/** A header row's cell without the # that marks the row. */
export function unmarked(value: string, position: number): string {
  return position === 0 ? value.replace(/^(#+|\/\/)\s*(?=[^#\s])/, "") : value;
}

function headingAt({ header }: Layout, position: number, width: number): string {
  if (!header.names) return width === 2 ? ["name", "value"][position]! : "";
  return unmarked(header.names.cells[position]?.value ?? "", position).trim();
}

function noteAt({ header }: Layout, position: number): string | undefined {
  const notes = header.rows
    .filter((row) => row !== header.names && row !== header.types)
    .map((row) => unmarked(row.cells[position]?.value ?? "", position));
  return notes.filter((note) => note && note !== "#").join(" · ") || undefined;
}

function* layoutDoubts(
  { text, header }: Layout,
  { starts, surveys }: Scan,
  firstCell: (row: number) => Entry,
): Generator<SourceTable["doubts"][number]> {
  const warning = (offset: number, message: string) =>
    ({ message: `line ${lineAt(text, offset)} ${message}`, severity: "warning" }) as const;
  if (text.trim() === "") yield { message: "the file is empty.", severity: "warning" };
  if (header.unsure) {
    yield warning(
      header.unsure.row.start,
      `${header.unsure.grounds}, so it is read as part of the header. If it is data, set the line where the data starts.`,
    );
  }
  const last = starts.length - 1;
  if (last > 0 && /^((grand )?totals?|sum):?$/i.test(firstCell(last) ?? "")) {
    yield warning(
      starts[last]!,
      "looks like a row of totals, and is read as data. Start it with # to leave it out.",
    );
  }
  const extra = header.names && surveys.slice(header.names.cells.length).find(hasData);
  if (extra) {
    const row = extra.numbers.findIndex(
      (number, index) => !Number.isNaN(number) || Boolean(extra.words?.[index]),
    );
    yield warning(
      starts[row]!,
      "has more cells than the header. A cell that holds the separator needs quotes.",
    );
  }
}
