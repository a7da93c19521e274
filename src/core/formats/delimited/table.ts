import { isNumeric, type SourceTable } from "../../table/index.ts";
import type { DecimalMark } from "../../text/index.ts";
import {
  chooseMarks,
  columnNames,
  type ColumnSurvey,
  infer,
  type Inference,
  type MarkChoice,
  PLAIN_STYLE,
  spellingFor,
  surveyedColumn,
} from "../cells/index.ts";
import { columnLocks } from "../locks.ts";
import { cellReader } from "./cell-index.ts";
import { holdsSettings } from "./headings.ts";
import type { Layout } from "./layout.ts";
import { type Scan, scanRows } from "./scan.ts";
import { cellValues } from "./split.ts";
import { typeDeclaredBy } from "./type-row.ts";
import { usedPositions } from "./unnamed.ts";
import { layoutWarnings } from "./warnings.ts";

export interface DelimitedTable {
  readonly table: SourceTable;
  readonly layout: Layout;
  readonly scan: Scan;
  /** For each column, its position in a row. Positions with no name and no data are left out. */
  readonly positions: readonly number[];
  /** For each position, its name in the file. Empty where it has none. */
  readonly headings: readonly string[];
  readonly decimal: DecimalMark;
}

export function readTable(layout: Layout, decimal: DecimalMark | undefined): DelimitedTable {
  const { text, separator, header } = layout;
  const scan = scanRows(layout);
  const { starts, ends, surveys } = scan;
  const cellAt = cellReader(layout, scan);

  const used = usedPositions(layout, scan);
  const isPairs =
    !header.names && surveys.length > 1 && [...used].every((position) => position < 2);
  const written = isPairs ? ["name", "value"] : cellValues(header.names ?? { cells: [] });
  const headings = surveys.map((_, position) => unmarked(written[position] ?? "", position).trim());
  const names = columnNames(headings);
  const hasMarker = /^(#|##.*)$/.test(written[0] ?? "");
  const positions = [...surveys.keys()].filter(
    (position) => used.has(position) || (headings[position] && !(position === 0 && hasMarker)),
  );
  const marks = decimal ? undefined : chooseMarks(surveys, separator);
  const fileMark = decimal ?? marks!.file;
  // Beside decimal commas, the zeros of `1.200` are no padding.
  const tablePadding =
    fileMark === "." ? Math.max(0, ...surveys.map((survey) => survey.paddedDecimals)) : 0;
  const warnings = [...layoutWarnings(layout, scan, (row) => cellAt(row, positions[0] ?? 0))];

  const choiceAt = (position: number): MarkChoice => marks?.columns[position] ?? { mark: fileMark };
  const inferences = positions.map((at) => infer(surveys[at]!, choiceAt(at), { tablePadding }));
  const group = tableGroup(inferences, surveys);
  const shownNames = positions.map((position) => names[position]!);
  const columns = positions.map((position, id) => {
    const [name, survey, choice] = [names[position]!, surveys[position]!, choiceAt(position)];
    const declared = typeDeclaredBy(header.types?.cells[position]?.value ?? "");
    const { type, style, warning } = inferences[id]!;
    const isMixed = !declared && holdsSettings(shownNames, name);
    // There is nothing to ask about the mark when the column is text either way.
    const asksMark = choice.warning && isNumeric(infer(survey, { mark: choice.mark }).type);
    const message = asksMark ? choice.warning : !isMixed && warning;
    if (message && !declared) warnings.push({ column: name, message, severity: "warning" });
    const shared = group === style.mark ? "" : group;
    const inference = { type: declared ?? type, style: { ...style, group: style.group || shared } };
    const heading = { name, note: noteAt(layout, position), isMixed, isTyped: Boolean(declared) };
    return surveyedColumn(heading, survey, inference, (row) => cellAt(row, position));
  });

  const table: SourceTable = {
    part: "",
    rowCount: starts.length,
    columns,
    spelling: spellingFor({ ...PLAIN_STYLE, mark: fileMark }),
    locks:
      header.names || starts.length === 0
        ? undefined
        : columnLocks("The file has no line of column names."),
    warnings,
    entry: (row, column) => cellAt(row, positions[column]!),
    rowText: (row) => text.slice(starts[row], ends[row]),
  };
  return { table, layout, scan, positions, headings, decimal: fileMark };
}

/** The thousands mark of a table in which no large number goes without one. */
function tableGroup(inferences: readonly Inference[], surveys: readonly ColumnSurvey[]): string {
  const grouped = inferences.find(({ type, style }) => isNumeric(type) && style.group);
  if (!grouped) return "";
  const isLarge = (number: number) => Math.abs(number) >= 1000;
  const hasUngrouped = surveys.some(({ numbers }) => numbers.some(isLarge));
  return hasUngrouped ? "" : grouped.style.group;
}

/** A header row's cell without the # that marks the row. */
export function unmarked(value: string, position: number): string {
  return position === 0 ? value.replace(/^(#+|\/\/)\s*(?=[^#\s])/, "") : value;
}

function noteAt({ header }: Layout, position: number): string | undefined {
  const notes = header.rows
    .filter((row) => row !== header.names && row !== header.types)
    .map((row) => unmarked(row.cells[position]?.value ?? "", position));
  return notes.filter((note) => note && note !== "#").join(" · ") || undefined;
}
