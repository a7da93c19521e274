import {
  type Entry,
  everyRow,
  findNamed,
  once,
  type RowId,
  type SourceTable,
} from "../../table/index.ts";
import { comparable, type RowMatch } from "./compared-rows.ts";
import { matchRows } from "./match-rows.ts";
import type { MergeBase } from "./merge-base.ts";
import { findRow, type RowName } from "./row-names.ts";

/** What became of an edit's base in the file as it is now. With no base, names are all there is. */
export class OutsideChanges {
  readonly base: MergeBase | undefined;
  private readonly source: SourceTable;
  private readonly match: () => RowMatch | undefined;

  constructor(base: MergeBase | undefined, source: SourceTable) {
    this.base = base;
    this.source = source;
    this.match = once(() => base && matchRows(base, source));
  }

  find(name: RowName): { readonly row: RowId; readonly isSure: boolean } | undefined {
    const match = name.at === undefined ? undefined : this.match();
    const at = name.at ?? -1;
    const row = (match ? match.freshRows[at] : findRow(this.source, name)) ?? -1;
    return row < 0 ? undefined : { row, isSure: !match?.unsure.has(at) };
  }

  /** The named row, or else the nearest above it that is still `present`. */
  anchor(name: RowName, present: (row: RowId) => boolean): RowId | "top" | "bottom" {
    const match = name.at === undefined ? undefined : this.match();
    if (!match)
      return [this.find(name)?.row ?? -1].find((row) => row >= 0 && present(row)) ?? "bottom";
    const above = match.freshRows.subarray(0, (name.at ?? 0) + 1);
    return above.findLast((row) => row >= 0 && present(row)) ?? "top";
  }

  /** Whether a row and the next are both gone, as from a file that is still being written. */
  isPlaceGone({ at }: RowName): boolean {
    const rows = at === undefined ? undefined : this.match()?.freshRows.subarray(at, at + 2);
    return rows?.every((row) => row < 0) ?? false;
  }

  /** The row of the base that a saved row was, or -1. */
  oldRow(row: RowId): number {
    return this.match()?.oldRows[row] ?? -1;
  }

  oldEntries(column: string): (oldRow: number) => Entry {
    const columns = this.base?.table.columns ?? [];
    const old = findNamed(columns, column);
    const index = old ? columns.indexOf(old) : -1;
    return (row) => (index < 0 || row < 0 ? undefined : this.base?.table.entry(row, index));
  }

  /** The saved rows that hold another value in a saved column than the base had under `name`. */
  changedRows(column: number, name: string): RowId[] {
    const saved = this.source.columns[column];
    if (!saved || !this.base) return [];
    const oldEntry = this.oldEntries(name);
    return [...everyRow(this.source.rowCount)].filter(
      (row) =>
        comparable(saved, this.source.entry(row, column)) !==
        comparable(saved, oldEntry(this.oldRow(row))),
    );
  }

  /** The index of the one new column that holds most of what a lost column held, or -1. */
  renamedColumn(name: string): number {
    const { source, base } = this;
    if (!base || !findNamed(base.table.columns, name)) return -1;
    const [renamed = -1, rival] = [...source.columns.keys()].filter(
      (index) =>
        !findNamed(base.table.columns, source.columns[index]!.name) &&
        this.changedRows(index, name).length * 2 < source.rowCount,
    );
    return rival === undefined ? renamed : -1;
  }
}
