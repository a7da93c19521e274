import type { RowId } from "../../table/edit.ts";
import { fail } from "../../table/problem.ts";
import { entryOf } from "../../table/revision.ts";
import type { Entry } from "../../table/source.ts";
import { isNumeric } from "../../table/value.ts";
import type { EditedTable } from "../document.ts";
import { lineEndNear, type Splice, spliceRows } from "../lines.ts";
import { editedRows } from "../read-back.ts";
import { isComment } from "./separator.ts";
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

const HABIT_ROWS = 50;

export function writeDelimited(saved: DelimitedTable, edited: EditedTable): string {
  return new DelimitedWriter(saved, edited).write();
}

class DelimitedWriter {
  private readonly saved: DelimitedTable;
  private readonly edited: EditedTable;
  private readonly slots: Slot[];
  private readonly sample: Row[];

  constructor(saved: DelimitedTable, edited: EditedTable) {
    this.saved = saved;
    this.edited = edited;
    const { positions, scan } = saved;
    this.slots = edited.revision.columns.map(({ id }, column) => ({
      from: positions[id] ?? -1,
      column,
    }));
    const shown = new Set(positions);
    for (const from of scan.surveys.keys()) {
      if (shown.has(from)) continue;
      const isTrailing = from > (positions.at(-1) ?? Infinity);
      const index = isTrailing
        ? this.slots.length
        : this.slots.findLastIndex((slot) => slot.from >= 0 && slot.from < from) + 1;
      this.slots.splice(index, 0, { from, column: -1 });
    }
    const length = Math.min(HABIT_ROWS, scan.starts.length);
    this.sample = Array.from({ length }, (_, row) =>
      this.split(saved.layout.text, scan.starts[row]!),
    );
  }

  write(): string {
    const { layout, scan } = this.saved;
    const { revision } = this.edited;
    const isReshaped =
      this.slots.length !== scan.surveys.length ||
      this.slots.some((slot, index) => slot.from !== index);
    const touched = editedRows(revision);
    const rewrite = (row: RowId, index: number) =>
      isReshaped || touched.has(row) ? this.dataRow(row, index) : undefined;
    return spliceRows(layout.text, scan, revision.rows, rewrite, this.headerSplices());
  }

  private split(text: string, start = 0): Row {
    return splitRow(text, start, this.saved.layout.separator);
  }

  private headerSplices(): Splice[] {
    const { layout, table } = this.saved;
    const { header, text, separator } = layout;
    const { revision, types } = this.edited;
    if (table.columns.length === 0 && !header.names && revision.columns.length > 0) {
      const names = revision.columns.map(({ name }) => this.quote(name, false));
      return [{ start: 0, end: 0, text: names.join(separator) + lineEndNear(text) }];
    }
    return header.rows.map((row) => {
      const first = row.cells[0]!.value;
      const marker = first.slice(0, first.length - unmarked(first, 0).length);
      const entries = this.slots.map(({ from, column }, position) => {
        const [old, revised] = [row.cells[from]?.value, revision.columns[column]];
        let entry = old === undefined ? old : unmarked(old, from);
        if (revised && row === header.names && revised.name !== table.columns[revised.id]?.name)
          entry = revised.name;
        else if (from < 0)
          entry = row === header.types ? wordForType(types[column]!, cellValues(row)) : "";
        return position === 0 ? marker + (entry ?? "") : entry;
      });
      const isQuoted = () =>
        row.cells.at(-1)!.isQuoted && !this.needsQuotes(row.cells.at(-1)!.value);
      return {
        start: row.start,
        end: row.end,
        text: this.rowText(text, row, entries, isQuoted, false),
      };
    });
  }

  private dataRow(id: RowId, index: number): string {
    const { layout, table } = this.saved;
    const { revision } = this.edited;
    const template = id < 0 ? revision.templates.get(id) : table.rowText(id);
    const old = template === undefined ? undefined : this.split(template);
    const entries = this.slots.map(({ from, column }) => {
      const revised = revision.columns[column];
      const entry = revised ? entryOf(revision, id, revised) : old?.cells[from]?.value;
      return !old || from < 0 ? (entry ?? "") : entry;
    });
    if (!entries.some(Boolean)) {
      fail(
        { file: layout.path },
        `row ${index + 1} is empty, and would be read back as a gap. Fill in a cell or delete the row.`,
      );
    }
    const isQuoted = (slot: Slot, entry: string) => this.columnQuotes(slot, entry);
    const write = (quotesFirst: boolean) =>
      this.rowText(template ?? "", old, entries, isQuoted, quotesFirst);
    const line = write(false);
    return layout.hasComments && isComment(this.split(line)) ? write(true) : line;
  }

  /** A cell that has not changed keeps its text, and one that has keeps its quotes and spaces. */
  private rowText(
    text: string,
    old: Row | undefined,
    entries: readonly Entry[],
    isQuoted: (slot: Slot, entry: string) => boolean,
    quotesFirst: boolean,
  ): string {
    const { separator } = this.saved.layout;
    const length = entries.findLastIndex((entry) => entry !== undefined) + 1;
    const cells = this.slots.slice(0, length).map((slot, position) => {
      const entry = entries[position] ?? "";
      const cell = old?.cells[slot.from];
      const isForced = quotesFirst && position === 0;
      if (!old || !cell) {
        return (
          (position > 0 ? this.spaceAfterSeparator() : "") +
          this.quote(entry, isForced || isQuoted(slot, entry))
        );
      }
      const start =
        slot.from === 0 ? old.start : text.indexOf(separator, old.cells[slot.from - 1]!.end) + 1;
      const end = slot.from === old.cells.length - 1 ? old.end : text.indexOf(separator, cell.end);
      if (cell.value === entry && !isForced) return text.slice(start, end);
      const wasFree =
        !this.needsQuotes(cell.value) && cell.value !== "" && !cell.value.startsWith("#");
      const keepsQuotes = wasFree
        ? cell.isQuoted
        : (cell.isQuoted && cell.value === "") || isQuoted(slot, entry);
      return (
        text.slice(start, cell.start) +
        this.quote(entry, isForced || keepsQuotes, !cell.isQuoted && cell.value.includes('"')) +
        text.slice(cell.end, end)
      );
    });
    return cells.join(separator);
  }

  private needsQuotes(entry: string): boolean {
    return /["\r\n]|^[ \t]|[ \t]$/.test(entry) || entry.includes(this.saved.layout.separator);
  }

  private quote(entry: string, isWanted: boolean, allowsInnerQuote = false): string {
    const checked = allowsInnerQuote ? entry.replace(/(?<=.)"/g, "'") : entry;
    return isWanted || this.needsQuotes(checked) ? `"${entry.replaceAll('"', '""')}"` : entry;
  }

  /** Whether cells like this one are quoted even when they need not be. */
  private columnQuotes({ from, column }: Slot, entry: string): boolean {
    const { table, positions, layout } = this.saved;
    const habitAt = (among: readonly number[], rows: readonly Row[]) => {
      const cells = rows.flatMap((row) => among.flatMap((position) => row.cells[position] ?? []));
      const free = cells.filter(({ value }) => !this.needsQuotes(value) && !value === !entry);
      return free.length > 0 ? free.every((cell) => cell.isQuoted) : undefined;
    };
    const key = `${from} ${column} ${entry === ""}`;
    let habit = this.quoting.get(key);
    if (habit === undefined) {
      const holdsNumbers = isNumeric(this.edited.types[column] ?? "text");
      const alike = positions.filter(
        (_, index) => index > 0 && isNumeric(table.columns[index]!.type) === holdsNumbers,
      );
      const rows = this.sample.length > 0 ? this.sample : layout.header.rows;
      habit =
        habitAt([from], rows) ??
        habitAt(alike, rows) ??
        (entry === ""
          ? rows.length > 0 &&
            rows.every(
              (row) => row.cells.slice(1).every((cell) => cell.isQuoted) && row.cells.length > 1,
            )
          : (habitAt(positions, rows) ?? false));
      this.quoting.set(key, habit);
    }
    return habit;
  }

  private readonly quoting = new Map<string, boolean>();

  private spaceAfterSeparator(): string {
    const { text, header, separator } = this.saved.layout;
    const [first, second] = (this.sample[0] ?? header.names)?.cells ?? [];
    return first && second && text.slice(first.end, second.start) === `${separator} ` ? " " : "";
  }
}
