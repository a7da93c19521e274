import type { RuleRow, RuleTable } from "../../../../core/model/index.ts";
import { fail, foldName } from "../../../../core/table/index.ts";

/** What a class has at one level, or an enemy at one tier. */
export type Stats = Readonly<ReturnType<typeof readStats>>;

/** A class or an enemy, with what no level or tier changes. */
export type UnitType = Readonly<ReturnType<typeof readUnitType>>;

export const MAX_REACH = 50;

export function readUnitType(row: RuleRow) {
  const steps = { min: 1, max: MAX_REACH, whole: true };
  return {
    id: row.text("id"),
    name: row.text("name"),
    cell: row.cell("name"),
    // A table gives doubles, and `| 0` keeps them from turning tile arithmetic into the same.
    move: row.number("move", steps) | 0,
    range: row.number("range", steps) | 0,
  };
}

/** The row of `table` that a cell refers to. */
export function referredRow(row: RuleRow, column: string, table: RuleTable): RuleRow {
  const id = row.text(column);
  return table.find("id", id) ?? fail(row.cell(column), `"${id}" is not an id in ${table.name}.`);
}

function readStats(row: RuleRow) {
  return {
    hp: row.number("hp", { min: 1 }),
    attack: row.number("attack", { min: 0 }),
    armor: row.number("armor"),
    accuracy: row.number("accuracy"),
    evasion: row.number("evasion"),
  };
}

/** Reads a sheet that has a row for each class and level, or for each enemy and tier. */
export function readStatSheet(sheet: RuleTable, who: string, when: string) {
  const keyOf = (id: string, step: string) => JSON.stringify([foldName(id), foldName(step)]);
  const stats = new Map(
    sheet.rows.map((row) => [keyOf(row.text(who), row.text(when)), readStats(row)]),
  );
  const table = sheet.name;
  return (id: string, step: string) =>
    stats.get(keyOf(id, step)) ?? fail({ table }, `no row has ${who} ${id} and ${when} ${step}.`);
}
