import {
  evaluateColumn,
  indexOf,
  keyOf,
  type Term,
  termOf,
  unaliased,
} from "../../formula/index.ts";
import { keysOf, rowLabel } from "../../project/index.ts";
import {
  type Catalog,
  findNamed,
  getOrMake,
  labelFor,
  type TableShape,
  type Value,
  valueAt,
  valueText,
} from "../../table/index.ts";

export type Dimension = ReturnType<typeof dimensionOf>;

/** One of a dimension's values. */
export interface Level {
  /** The same for values that are equal as keys. */
  readonly key: string;
  readonly value: Value;
  readonly label: string;
  /** Its row in the table that it names, else its number. Other text has none. */
  readonly rank: number | undefined;
}

/** The column that a term merely reads, if it does no more than that. */
export function columnRead(term: Term, catalog: Catalog) {
  const cell = unaliased(term);
  if (cell.kind !== "cell") return undefined;
  const { table, column } = cell.path.at(-1)!;
  const shape = catalog.shape(table)!;
  return { shape, column: findNamed(shape.columns, column)! };
}

/** A column, or a formula of a row, by which rows are told apart. */
export function dimensionOf(source: string, shape: TableShape, catalog: Catalog) {
  const own = findNamed(shape.columns, source);
  const read = own
    ? { shape, column: own }
    : columnRead(termOf(source, { kind: "rows", table: shape.name }, catalog), catalog);
  const isKey = read?.shape.key.length === 1 && read.shape.key[0] === read.column.name;
  const names = read?.column.ref ?? (isKey ? read.shape.name : undefined);
  return {
    name: own?.name ?? source,
    isColumn: own !== undefined,
    unit: read?.column.unit,
    labels: read?.column.labels,
    values: own
      ? catalog.values(shape.name, own.name)
      : evaluateColumn(source, shape.name, catalog),
    /** The table whose rows its values name. */
    names: names === undefined ? undefined : catalog.shape(names)?.name,
  };
}

/** The level of each of these rows. Rows that agree share one object. */
export function levelsAt(dimension: Dimension, rows: Int32Array, source: Catalog): Level[] {
  const { values, names } = dimension;
  const catalog = memoizedCatalog(source);
  const keys = names === undefined ? undefined : keysOf(catalog, names);
  const known = new Map<string, Level>();
  return Array.from(rows, (row) => {
    const value = valueAt(values, row);
    const key = String(keyOf(value));
    return getOrMake(known, key, () => {
      const named = keys ? indexOf(keys).rowOf(value) : -1;
      const label =
        labelFor(dimension, value) ??
        (names && named >= 0 ? rowLabel(catalog, names, named) : valueText(value));
      const rank = named >= 0 ? named : typeof value === "number" ? value : undefined;
      return { key, value, label: label || "(blank)", rank };
    });
  });
}

/** Each level once: by rank, and otherwise as they first came. */
export function inOrder(levels: readonly Level[]): Level[] {
  const rankOf = ({ rank }: Level) => rank ?? Number.MAX_VALUE;
  return [...new Set(levels)].sort((first, second) => rankOf(first) - rankOf(second));
}

/** The project notes every read, so a loop over rows goes through this to make each only once. */
export function memoizedCatalog(catalog: Catalog): Catalog {
  function cached<Args extends string[], Result>(read: (...args: Args) => Result) {
    const results = new Map<string, { readonly result: Result }>();
    return (...args: Args) =>
      getOrMake(results, args.join("\0"), () => ({ result: read(...args) })).result;
  }
  return {
    ...catalog,
    shape: cached((name: string) => catalog.shape(name)),
    values: cached((table: string, column: string) => catalog.values(table, column)),
    link: cached((table: string, column: string) => catalog.link(table, column)),
  };
}
