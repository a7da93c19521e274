import { nearestName } from "../formula/index.ts";
import {
  type Catalog,
  type CellAddress,
  ErrorValue,
  fail,
  findNamed,
  foldName,
  getOrMake,
  type Plain,
  type TableShape,
  valueAt,
  valueText,
  type Vector,
} from "../table/index.ts";

/** Both bounds are included. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
}

/** Formulas may use maths whose last digits differ between engines. Nine decimals hide that. */
export function settle(value: number): number {
  return Number.isInteger(value) ? value : Math.round(value * 1e9) / 1e9;
}

/** A table as a model reads it: every read gives a valid value or fails, naming the cell. */
export class RuleTable {
  readonly name: string;
  readonly rows: readonly RuleRow[];
  private readonly shape: TableShape;
  private readonly catalog: Catalog;
  private readonly columns = new Map<string, Vector>();
  private readonly indexes = new Map<string, Map<string, RuleRow>>();

  constructor(shape: TableShape, catalog: Catalog) {
    this.name = shape.name;
    this.shape = shape;
    this.catalog = catalog;
    this.rows = Array.from({ length: shape.rowCount }, (_, index) => new RuleRow(this, index));
  }

  has(column: string): boolean {
    return findNamed(this.shape.columns, column) !== undefined;
  }

  /** The first row whose `column` holds `key`, whatever the letter case. */
  find(column: string, key: string): RuleRow | undefined {
    let index = this.indexes.get(column);
    if (!index) {
      const keyed = this.rows.map((row) => [foldName(valueText(row.value(column))), row] as const);
      this.indexes.set(column, (index = new Map(keyed.reverse())));
    }
    return index.get(foldName(key));
  }

  /** Like `find`, for a row that must be there. */
  row(column: string, key: string): RuleRow {
    return (
      this.find(column, key) ??
      fail({ table: this.name }, `no row has "${key}" in column ${column}. Add one.`)
    );
  }

  address(row: number, column: string): CellAddress {
    const found = findNamed(this.shape.columns, column);
    if (found) return { table: this.name, row, column: found.name };
    const near = nearestName(
      column,
      this.shape.columns.map(({ name }) => name),
    );
    const remedy = near === undefined ? "Add it." : `Add it, or rename ${near}.`;
    return fail({ table: this.name }, `a column named ${column} is needed. ${remedy}`);
  }

  value(row: number, column: string): Plain {
    const read = () => this.catalog.values(this.name, this.address(row, column).column);
    const value = valueAt(getOrMake(this.columns, column, read), row);
    if (value instanceof ErrorValue) fail(value.cell ?? this.address(row, column), value.cause);
    return typeof value === "number" ? settle(value) : value;
  }
}

export class RuleRow {
  readonly index: number;
  private readonly table: RuleTable;

  constructor(table: RuleTable, index: number) {
    this.table = table;
    this.index = index;
  }

  cell(column: string): CellAddress {
    return this.table.address(this.index, column);
  }

  value(column: string): Plain {
    return this.table.value(this.index, column);
  }

  isBlank(column: string): boolean {
    return valueText(this.value(column)).trim() === "";
  }

  text(column: string): string {
    if (this.isBlank(column)) fail(this.cell(column), "this cell may not be empty.");
    return valueText(this.value(column)).trim();
  }

  number(column: string, { min = -Infinity, max = Infinity, whole }: Bounds = {}): number {
    const value = this.value(column);
    const refuse = (reason: string) => fail(this.cell(column), reason);
    if (typeof value !== "number")
      return refuse(
        this.isBlank(column)
          ? "this cell needs a number."
          : `"${valueText(value)}" is not a number.`,
      );
    if (whole && !Number.isInteger(value)) return refuse(`${value} is not a whole number.`);
    if (value < min) return refuse(`${value} is below the minimum of ${min}.`);
    if (value > max) return refuse(`${value} is above the maximum of ${max}.`);
    return value;
  }

  /** A blank is false. */
  flag(column: string): boolean {
    const value = this.value(column);
    if (value === true || value === 1) return true;
    if (value === false || value === 0 || this.isBlank(column)) return false;
    return fail(this.cell(column), `"${valueText(value)}" is neither true nor false.`);
  }

  choice<Choice extends string>(column: string, choices: readonly Choice[]): Choice {
    const text = this.text(column);
    return (
      choices.find((choice) => foldName(choice) === foldName(text)) ??
      fail(this.cell(column), `"${text}" is not one of ${choices.join(", ")}.`)
    );
  }
}
