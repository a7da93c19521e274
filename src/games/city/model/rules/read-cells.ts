import type { Bounds, RuleRow, RuleTable } from "../../../../core/model/index.ts";
import { fail, foldName } from "../../../../core/table/index.ts";
import { optionalText } from "../../../common/rule-cells.ts";
import type { WeightedList, Named, Range } from "./rules.ts";

/** Keeps any sum of weights finite. */
const MAX_WEIGHT = 1e12;

/** Reads the pair of columns `minSubject` and `maxSubject`. */
export function readRange(row: RuleRow, subject: string, bounds: Bounds): Range {
  const [minColumn, maxColumn] = [`min${subject}`, `max${subject}`];
  const min = row.number(minColumn, { ...bounds, whole: true });
  const max = row.number(maxColumn, { ...bounds, whole: true });
  if (min > max) {
    fail(row.cell(minColumn), `${min} is above ${maxColumn}, which is ${max}. Change either.`);
  }
  return { min, max, minCell: row.cell(minColumn), maxCell: row.cell(maxColumn) };
}

export function readWeight(row: RuleRow, column = "weight"): number {
  return row.number(column, { min: 0, max: MAX_WEIGHT });
}

/** The rows of a table with an `id` column, for other tables to refer to. */
export class IdTable<Item extends Named> {
  readonly items: readonly Item[];
  private readonly table: string;
  private readonly byId = new Map<string, Item>();

  constructor(table: RuleTable, read: (row: RuleRow, named: Named) => Item) {
    this.table = table.name;
    this.items = table.rows.map((row) => {
      const id = row.text("id");
      if (this.byId.has(foldName(id))) fail(row.cell("id"), `an earlier row is also "${id}".`);
      const name = optionalText(table, row, "name") || id;
      const item = read(row, { id, name, index: row.index, cell: row.cell("id") });
      this.byId.set(foldName(id), item);
      return item;
    });
  }

  /** The item that a cell names. */
  at(row: RuleRow, column: string): Item {
    const id = row.text(column);
    return (
      this.byId.get(foldName(id)) ?? fail(row.cell(column), `${this.table} has no row "${id}".`)
    );
  }

  /** The rows of another table that name each item in `column`, by the item's index. */
  group(table: RuleTable, column: string): RuleRow[][] {
    const groups = this.items.map((): RuleRow[] => []);
    for (const row of table.rows) groups[this.at(row, column).index]!.push(row);
    return groups;
  }
}

/** Reads rows with a `weight` column. Rows for the same item add up. `owner` is whose they are. */
export function readWeightedList<Item>(
  rows: readonly RuleRow[],
  owner: string,
  itemOf: (row: RuleRow) => Item,
): WeightedList<Item> {
  const entries = new Map<Item, { weight: number; row: RuleRow }>();
  for (const row of rows) {
    const item = itemOf(row);
    const weight = readWeight(row);
    const entry = entries.get(item);
    if (entry) entry.weight += weight;
    else if (weight > 0) entries.set(item, { weight, row });
  }
  if (rows[0] && entries.size === 0) {
    fail(rows[0].cell("weight"), `every weight of ${owner} is zero. Raise at least one.`);
  }
  return {
    items: [...entries.keys()],
    weights: [...entries.values()].map(({ weight }) => weight),
    cells: [...entries.values()].map(({ row }) => row.cell("weight")),
  };
}
