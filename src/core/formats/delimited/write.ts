import { type Entry, entryOf, isNumeric, once, type RowId, type Steps } from "../../table/index.ts";
import type { EditedTable } from "../format.ts";
import { applySplices, lineEndNear, type Splice, spliceRows } from "../lines.ts";
import { editedRows, mapRowsInSteps } from "../revised.ts";
import { isLeftOut } from "./layout.ts";
import { quotingOf } from "./quoting.ts";
import { EMPTY_ROW_MARK, isEmptyDataRow } from "./row-kinds.ts";
import { cellValues, type Row, splitRow } from "./split.ts";
import { type DelimitedTable, unmarked } from "./table.ts";
import { wordForType } from "./type-row.ts";

/** One position in the rows being written. */
interface Slot {
  /** Its position in the saved rows, or -1 for a new column. */
  readonly from: number;
  /** Its index among the revision's columns, or -1 where no column shows it. */
  readonly column: number;
}

export function* writeDelimited(saved: DelimitedTable, edited: EditedTable): Steps<string> {
  const { layout, scan, table } = saved;
  const { text, separator, header } = layout;
  const { revision, types } = edited;
  const slots = arrangeSlots(saved, edited);
  const quoting = quotingOf(saved);
  const space = quoting.spaceAfterSeparator;
  const trimsRows = once(() => endsRowsEarly(saved));
  const marked = cellsToMark(saved, edited);

  /** A cell that has not changed keeps its text, and one that has keeps the spaces around it. */
  function joinCells(
    source: string,
    old: Row | undefined,
    entries: readonly Entry[],
    isUsual: (slot: Slot, entry: string) => boolean,
  ): string {
    const length = entries.findLastIndex((entry) => entry !== undefined) + 1;
    const cells = slots.slice(0, length).map((slot, position) => {
      const [entry, cell] = [entries[position] ?? "", old?.cells[slot.from]];
      const written =
        cell?.value === entry
          ? source.slice(cell.start, cell.end)
          : quoting.write(entry, cell, () => isUsual(slot, entry));
      if (!old || !cell || (position === 0) !== (slot.from === 0))
        return (position > 0 ? space : "") + written;
      const start =
        slot.from === 0 ? old.start : source.indexOf(separator, old.cells[slot.from - 1]!.end) + 1;
      const end = cell === old.cells.at(-1) ? old.cellsEnd : source.indexOf(separator, cell.end);
      return source.slice(start, cell.start) + written + source.slice(cell.end, end);
    });
    return cells.join(separator);
  }

  function headerRow(whole: Row): Splice {
    // A note may run on past the last column, and that much of it stays as it is.
    const cells = whole.cells.slice(0, Math.max(1, scan.surveys.length));
    const runsOn = cells.length < whole.cells.length;
    const end = runsOn ? text.indexOf(separator, cells.at(-1)!.end) : whole.cellsEnd;
    const row = { ...whole, cells, end, cellsEnd: end };
    const first = row.cells[0]!.value;
    const marker = first.slice(0, first.length - unmarked(first, 0).length);
    const entries = slots.map(({ from, column }) => {
      const [old, revised] = [row.cells[from]?.value, revision.columns[column]];
      const isNamedAnew = revised && revised.name !== table.columns[revised.id]?.name;
      if (whole === header.names && isNamedAnew) return revised.name;
      if (from >= 0) return old && unmarked(old, from);
      return whole === header.types ? wordForType(types[column]!, cellValues(row)) : "";
    });
    entries[0] = marker + (entries[0] ?? "");
    const quotesAll = row.cells.every((cell) => cell.isQuoted);
    return { start: row.start, end: row.end, text: joinCells(text, row, entries, () => quotesAll) };
  }

  /** A trailing comment stays as it is. */
  function dataRow(id: RowId): string {
    const template = (id < 0 ? revision.templates.get(id) : table.rowText(id)) ?? "";
    const row = splitRow(template, 0, layout);
    const old = template === "" || isEmptyDataRow(template) ? undefined : row;
    return dataCells(id, template, old) + template.slice(row.cellsEnd);
  }

  function dataCells(id: RowId, template: string, old: Row | undefined): string {
    const entries = slots.map(({ from, column }) => {
      const revised = revision.columns[column];
      const entry = revised ? entryOf(revision, id, revised) : old?.cells[from]?.value;
      return !old || from < 0 ? (entry ?? "") : entry;
    });
    if (!entries.some(Boolean))
      return EMPTY_ROW_MARK + separator.repeat(Math.max(0, slots.length - 1));
    const isEndCleared = old?.cells.at(-1)!.value && entries[old.cells.length - 1] === "";
    const isMarked = (slot: Slot) => marked[slot.column] === id;
    if (isEndCleared && !slots.some(isMarked) && trimsRows())
      entries.length = entries.findLastIndex(Boolean) + 1;
    const isUsual = (slot: Slot, entry: string) =>
      isMarked(slot) ||
      quoting.isUsual(slot.from, isNumeric(types[slot.column] ?? "text"), entry === "");
    const line = joinCells(template, old, entries, isUsual);
    const row = splitRow(line, 0, layout);
    const [first] = row.cells;
    if (!isLeftOut(layout, cellValues(row), first!.isQuoted)) return line;
    return applySplices(line, [{ ...first!, text: quoting.quote(first!.value) }]);
  }

  const headerSplices = header.rows.map(headerRow);
  if (!header.names && table.columns.length === 0 && slots.length > 0) {
    const names = revision.columns.map(({ name }) => name);
    const line = joinCells("", undefined, names, () => false);
    headerSplices.push({ start: 0, end: 0, text: line + lineEndNear(text) });
  }
  const isReshaped =
    slots.length !== scan.surveys.length || slots.some((slot, position) => slot.from !== position);
  const touched = editedRows(revision);
  const lines = yield* mapRowsInSteps(revision, (row) => isReshaped || touched.has(row), dataRow);
  return spliceRows(text, scan, revision.rows, lines, headerSplices);
}

/** For each column that would be left with neither a name nor a value, the row whose cell is written `""`. */
function cellsToMark({ table, headings, positions }: DelimitedTable, { revision }: EditedTable) {
  return revision.columns.map((column) => {
    const isUnnamed =
      headings[positions[column.id] ?? -1] === "" && column.name === table.columns[column.id]?.name;
    const [cleared] = column.entries.keys();
    if (!isUnnamed || cleared === undefined) return undefined;
    return revision.rows.some((row) => entryOf(revision, row, column)) ? undefined : cleared;
  });
}

/** Whether rows stop at their last value: some are short, and none ends in an empty cell. */
function endsRowsEarly({ layout: { text, separator }, scan }: DelimitedTable): boolean {
  const isPadded = (end: number) =>
    text[end - 1] === separator || text.endsWith(`${separator}""`, end);
  return Boolean(scan.surveys.at(-1)?.hasGaps) && !Array.from(scan.ends).some(isPadded);
}

/** Positions that no column shows, such as a marker column or a trailing separator, keep their place. */
function arrangeSlots({ positions, scan }: DelimitedTable, { revision }: EditedTable): Slot[] {
  const slots = revision.columns.map(({ id }, column) => ({ from: positions[id] ?? -1, column }));
  const shown = new Set(positions);
  for (const from of scan.surveys.keys()) {
    if (shown.has(from)) continue;
    const isTrailing = from > (positions.at(-1) ?? Infinity);
    const previous = slots.findLastIndex(
      (slot) => isTrailing || (slot.from >= 0 && slot.from < from),
    );
    slots.splice(previous + 1, 0, { from, column: -1 });
  }
  return slots;
}
