import type { RuleRow, RuleTable } from "../../core/model/index.ts";

/** The bounds of a chance or a share. */
export const SHARE = { min: 0, max: 1 };

export function clampToShare(value: number): number {
  return Math.min(SHARE.max, Math.max(SHARE.min, value));
}

/** A column that a table may leave out or leave blank. */
export function optionalText(table: RuleTable, row: RuleRow, column: string): string {
  return table.has(column) && !row.isBlank(column) ? row.text(column) : "";
}
