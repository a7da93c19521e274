import {
  type ColumnDef,
  columnPinningFeature,
  columnResizingFeature,
  columnSizingFeature,
  columnVisibilityFeature,
  functionalUpdate,
  type Header,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import { useMemo, useState } from "react";
import type { Table } from "../../../core/table/table.ts";
import { isNumeric } from "../../../core/table/value.ts";
import type { Arrange, Arrangement } from "./arrangement.ts";
import type { Field } from "./field.ts";

const features = tableFeatures({
  columnPinningFeature,
  columnSizingFeature,
  columnResizingFeature,
  columnVisibilityFeature,
  rowSortingFeature,
});

/** Cells are read from typed columns, and rows are ordered as indexes: no row has an object. */
const NO_ROWS: object[] = [];

/** A field with its place on screen, in pixels from the first field's left edge. */
export interface Placed {
  readonly field: Field;
  readonly header: Header<typeof features, object>;
  readonly left: number;
  readonly width: number;
}

/** First widths come from a sample of rows, which is smaller in a wide table. */
const SAMPLE = { cells: 1600, leastRows: 6, mostRows: 40 };
const LETTER_WIDTH = 7.3;
const CAPITAL_EXTRA = 2;
/** The most room that is kept for a number's saved value. */
const WIDEST_SAVED = 36;
const WIDEST_AT_FIRST = 240;

/** From here up, most characters are East Asian or emoji, and take the room of two. */
const FIRST_WIDE_CODE = 0x2e80;

function widthOf(text = ""): number {
  let width = 0;
  for (let index = 0; index < text.length; index++) {
    const letter = text[index]!;
    width += LETTER_WIDTH * (text.charCodeAt(index) < FIRST_WIDE_CODE ? 1 : 2);
    if (letter >= "A" && letter <= "Z") width += CAPITAL_EXTRA;
  }
  return width;
}

/** Wide enough for the title and the texts of these rows. */
export function fittingWidth(field: Field, rows: Iterable<number>): number {
  const { unit, type, origin } = field.column;
  const title = widthOf(field.title) + widthOf(unit) + (origin === "formula" ? 34 : 24);
  const cells = Array.from(rows, (row) => {
    const text = widthOf(field.text(row));
    // A key that is a word can be read without its label, which gets only the room that is left.
    if (!isNumeric(type)) return text + 20;
    // A number leaves room beside it for its label or share, or else for its saved value.
    return text + 26 + (widthOf(field.aside?.(row)) || Math.min(text, WIDEST_SAVED));
  });
  return Math.ceil(Math.max(56, title, ...cells));
}

function defineColumns(fields: readonly Field[], rowCount: number) {
  const count = Math.min(
    rowCount,
    SAMPLE.mostRows,
    Math.max(SAMPLE.leastRows, Math.floor(SAMPLE.cells / fields.length)),
  );
  const rows = Array.from({ length: count }, (_, index) =>
    index % 2 === 0 ? index >> 1 : rowCount - 1 - (index >> 1),
  );
  return fields.map((field): ColumnDef<typeof features, object> => ({
    id: field.id,
    header: field.title,
    // Only a column with an accessor may join a sort.
    accessorFn: (_, row) => row,
    size: Math.min(WIDEST_AT_FIRST, fittingWidth(field, rows)),
    minSize: 36,
  }));
}

/** Has TanStack Table keep the columns: which show, which are frozen, their widths and sorts. */
export function useColumns(
  table: Table,
  fields: readonly Field[],
  arrangement: Arrangement,
  arrange: Arrange,
) {
  // The definitions outlast edits, so that nothing is rebuilt and no width shifts.
  const ids = fields.map(({ id }) => id).join("\0");
  const [defined, setDefined] = useState(() => ({
    ids,
    columns: defineColumns(fields, table.rowCount),
  }));
  if (defined.ids !== ids) setDefined({ ids, columns: defineColumns(fields, table.rowCount) });

  const isNaming = ({ id, column }: Field) =>
    arrangement.pivot?.down.includes(id) ?? table.key.includes(column.name);
  const naming = Math.max(
    0,
    fields.findIndex((field) => !isNaming(field)),
  );
  const usualPinning = useMemo(() => ({ start: ids.split("\0", naming), end: [] }), [ids, naming]);
  const { sorting, columnSizing, columnVisibility, columnPinning = usualPinning } = arrangement;
  const model = useTable({
    features,
    columns: defined.columns,
    data: NO_ROWS,
    state: { sorting, columnSizing, columnVisibility, columnPinning },
    manualSorting: true,
    sortDescFirst: false,
    columnResizeMode: "onChange",
    onSortingChange: (next) => arrange((now) => ({ sorting: functionalUpdate(next, now.sorting) })),
    onColumnSizingChange: (next) =>
      arrange((now) => ({ columnSizing: functionalUpdate(next, now.columnSizing) })),
    onColumnVisibilityChange: (next) =>
      arrange((now) => ({ columnVisibility: functionalUpdate(next, now.columnVisibility) })),
  });

  const headers = model.getHeaderGroups()[0]?.headers;
  return useMemo(() => {
    const byId = new Map(fields.map((field) => [field.id, field]));
    const placed: Placed[] = [];
    for (const header of headers ?? []) {
      const [field, last] = [byId.get(header.column.id), placed.at(-1)];
      const width = Math.round(Math.max(36, columnSizing[header.column.id] ?? header.getSize()));
      if (field) placed.push({ field, header, left: last ? last.left + last.width : 0, width });
    }
    return placed;
  }, [fields, headers, columnSizing]);
}
