import {
  type CellNote,
  type Column,
  ErrorValue,
  fileNameOf,
  isNumeric,
  type Named,
  type Value,
  valueAt,
  valueText,
  type Vector,
} from "../../../core/table/index.ts";
import { formatIn, formatNumber } from "../../../core/text/index.ts";

/** One column on screen. Its rows are the table's, counted from 0, however they are sorted. */
export interface Field {
  /** Never a name that every object has, since TanStack Table keys plain objects by it. */
  readonly id: string;
  readonly title: string;
  readonly column: Column;
  /** Why its cells cannot be edited, if they cannot. */
  readonly locked: string | undefined;
  /** By `sourceRow`: what the file has to say about the cell. */
  readonly note?: ((sourceRow: number) => CellNote | undefined) | undefined;
  /** The row of `column` that shows on a row. Only in a pivot is it another one, or -1 for none. */
  readonly sourceRow: (row: number) => number;
  /** For a gap in a pivot: by column, what the row that would fill it must hold. */
  readonly identity?: (row: number) => readonly (readonly [string, string])[];
  readonly values: () => Vector;
  /** For a column of exact outcomes: the probability of each value. */
  readonly weights?: Vector | undefined;
  /** What the cell shows. */
  readonly text: (row: number) => string;
  /** What is edited or copied: the file's own spelling, or a computed number in full. */
  readonly content: (row: number) => string;
  /** Shown faintly beside the text: a key's label, or a weight's share. */
  readonly aside?: ((row: number) => string | undefined) | undefined;
  /** What the cell showed when it was saved, where that differs. */
  readonly saved?: ((row: number) => string | undefined) | undefined;
  /** By `sourceRow`: what the cell would show under the proposal in the previews, where that differs. */
  readonly proposed?: (sourceRow: number) => string | undefined;
  readonly fault: (row: number) => string | undefined;
}

/** Whole numbers stay as they are, since many are ids or seeds. */
export function computedText(value: Value, { unit, type }: Column): string {
  if (typeof value !== "number") return valueText(value);
  if (formatIn(unit)) return formatNumber(value, unit);
  return type === "integer" ? String(value) : formatNumber(value);
}

/** A column keeps its place in sorts, pivots and widths when the designer names it. */
export const fieldId = (column: Named) => `:${fileNameOf(column)}`;

/** A column that no file holds. */
export function computedField(column: Column, locked = "This table is read-only."): Field {
  const { values } = column;
  return {
    id: fieldId(column),
    title: column.name,
    column,
    locked,
    sourceRow: (row) => row,
    values: () => values,
    text: (row) => computedText(valueAt(values, row), column),
    content: (row) => valueText(valueAt(values, row)),
    fault(row) {
      const value = valueAt(values, row);
      return value instanceof ErrorValue ? value.cause : undefined;
    },
  };
}

/** Whether a column holds quantities, as opposed to text or numbers that stand for something. */
export function isAmount(column: Column): boolean {
  return isNumeric(column.type) && !isLabelled(column);
}

/** Whether a column's values stand for words, or for the rows of another table. */
export function isLabelled({ ref, labels }: Column): boolean {
  return (ref ?? labels) !== undefined;
}

/** An object lists negative numbers last, so they are put back in their place. */
export function labelsInOrder({ labels = {} }: Pick<Column, "labels">) {
  return Object.entries(labels).sort(([one], [other]) => Number(one) - Number(other) || 0);
}

/** The file's name for a column that the designer has named. A pivot's headings are values, and have none. */
export function subtitleOf({ title, column }: Field): string | undefined {
  return title === column.name ? column.fileName : undefined;
}

export function noteOn(field: Field, row: number): CellNote | undefined {
  return field.note && field.sourceRow(row) >= 0 ? field.note(field.sourceRow(row)) : undefined;
}

/** Why a cell cannot be edited, if it cannot. */
export function lockOn(field: Field, row: number): string | undefined {
  const note = noteOn(field, row);
  return note?.isLocked ? note.text : field.locked;
}

/** What there is to say of a cell beyond its text. */
export function remarkOn(field: Field, row: number): string | undefined {
  const [fault, saved] = [field.fault(row), field.saved?.(row)];
  const change = saved === undefined ? "" : saved === "" ? "Not saved yet." : `Saved: ${saved}`;
  const sourceRow = field.sourceRow(row);
  const proposed = sourceRow < 0 ? undefined : field.proposed?.(sourceRow);
  const lines = [
    fault,
    noteOn(field, row)?.text,
    proposed && `In the preview: ${proposed}`,
    change,
  ];
  return lines.filter(Boolean).join("\n") || undefined;
}

/** Whether a label is worth showing beside its key, as "Guard Post" is not beside guard_post. */
export function saysMore(label: string, key: string): boolean {
  const letters = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");
  return letters(label) !== letters(key);
}
