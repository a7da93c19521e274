import {
  evaluateColumn,
  groupRows,
  indexOf,
  isBlank,
  isError,
  shapeOf,
  toBoolean,
} from "../../formula/index.ts";
import { atPlace, type Project, query } from "../../project/index.ts";
import {
  type Catalog,
  type ErrorValue,
  everyRow,
  fail,
  type JsonPath,
  type Problem,
  type TableShape,
  valueAt,
  type Vector,
} from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { type Dimension, dimensionOf, levelsAt } from "./dimension.ts";

const MAX_GROUPS = 200_000;

/** Rows with an error. A chart leaves them out, and a target that has any can't be judged. */
export interface Dropped {
  readonly count: number;
  /** The first of those errors, told where it began. */
  readonly cause: Problem;
}

/** The rows of a chart or a target. `path` is where it is written in `workbench.json`. */
export interface RowSelection {
  readonly path: JsonPath;
  readonly of: string;
  readonly where?: string;
  /** Columns, each with the key that a row must have there. */
  readonly pinned?: readonly (readonly [string, string])[];
}

interface GroupingRequest {
  readonly selection: RowSelection;
  /** Each column or formula, and the setting that holds it. */
  readonly by: readonly { readonly setting: string; readonly source: string }[];
}

/** Like `query`, for a request of plain JSON, so that a draft is cached as a declared entry is. */
export function requestQuery<Request, Value>(
  compute: (project: Project, request: Request) => Value,
) {
  const byRequest = query((project, json: string) => compute(project, JSON.parse(json)));
  const read: typeof compute = (project, request) => byRequest(project, JSON.stringify(request));
  return Object.assign(read, { definition: byRequest.definition });
}

export function sourceShape({ catalog }: Project, { path, of }: RowSelection): TableShape {
  return atPlace({ config: [...path, "of"] }, () => shapeOf(of, catalog));
}

export function problemOf(error: ErrorValue, table: string, row: number): Problem {
  return { place: error.cell ?? { table, row }, message: error.cause };
}

export function addDropped(first?: Dropped, second?: Dropped): Dropped | undefined {
  return first && second ? { ...first, count: first.count + second.count } : (first ?? second);
}

/** Those of `rows` that have an error in none of the columns. */
export function rowsWithoutErrors(table: string, rows: Int32Array, columns: readonly Vector[]) {
  const mayHaveErrors = columns.filter(({ others }) => others);
  let cause: Problem | undefined;
  const isValid = (row: number) => {
    for (const column of mayHaveErrors) {
      const value = valueAt(column, row);
      if (!isError(value)) continue;
      cause ??= problemOf(value, table, row);
      return false;
    }
    return true;
  };
  const kept = mayHaveErrors.length === 0 ? rows : rows.filter(isValid);
  const dropped: Dropped | undefined = cause && { count: rows.length - kept.length, cause };
  return { rows: kept, dropped };
}

/** Those of `rows` for which a formula holds. */
export function rowsWhere(
  catalog: Catalog,
  table: string,
  rows: Int32Array,
  { source, path }: { readonly source: string; readonly path: JsonPath },
) {
  const place = { config: path };
  const verdicts = atPlace(place, () => evaluateColumn(source, table, catalog));
  const valid = rowsWithoutErrors(table, rows, [verdicts]);
  const holds = (row: number) => {
    const value = valueAt(verdicts, row);
    const verdict = !isBlank(value) && toBoolean(value);
    return isError(verdict) ? fail(place, verdict.cause) : verdict;
  };
  return { rows: valid.rows.filter(holds), dropped: valid.dropped };
}

export const selectedRows = requestQuery((project, selection: RowSelection) => {
  const { path, where, pinned = [] } = selection;
  const { catalog } = project;
  const { name, rowCount } = sourceShape(project, selection);
  let rows = everyRow(rowCount);
  for (const [column, key] of pinned) {
    const index = indexOf(catalog.values(name, column));
    const part = index.find(key);
    rows = rows.filter((row) => index.parts.partOf[row] === part);
  }
  if (!where?.trim()) return { rows, dropped: undefined };
  return rowsWhere(catalog, name, rows, { source: where, path: [...path, "where"] });
});

export function readDimension(project: Project, of: RowSelection, setting: string, source: string) {
  return atPlace({ config: [...of.path, setting] }, () =>
    dimensionOf(source, sourceShape(project, of), project.catalog),
  );
}

/** Reads none of the values that are to be summed up, so an edit to those finds it cached. */
export const groupingOf = requestQuery((project, { selection, by }: GroupingRequest) => {
  const { catalog } = project;
  const shape = sourceShape(project, selection);
  const dimensions = by.map((each) => readDimension(project, selection, each.setting, each.source));
  const selected = selectedRows(project, selection);
  const columns = dimensions.map(({ values }) => values);
  const { rows, dropped } = rowsWithoutErrors(shape.name, selected.rows, columns);
  const names = dimensions.map(({ name }) => name);
  const groups = groupRows(
    shape.name,
    names,
    catalogOfDimensions(dimensions, shape, catalog),
    rows,
  );
  if (groups.count > MAX_GROUPS) {
    const [count, limit] = [groups.count, MAX_GROUPS].map(formatCount);
    const message = `${count} groups is past the limit of ${limit}. Group by less, or filter the rows.`;
    fail({ config: selection.path }, message);
  }
  const rowsOfGroup = Array.from(groups.firstRows, (_, group) => groups.rowsOf(group));
  const rowsOf = (group: number) => rowsOfGroup[group]!;
  const single = dimensions.filter(({ isColumn }) => isColumn).map(({ name }) => name);
  const pinned = (selection.pinned ?? []).map(([column]) => column);
  return {
    groups: { ...groups, by: [...single, ...pinned], rowsOf },
    dimensions,
    /** For each dimension, each group's level. */
    levels: dimensions.map((dimension) => levelsAt(dimension, groups.firstRows, catalog)),
    dropped: addDropped(selected.dropped, dropped),
  };
});

/** A catalog whose table has the dimensions for columns, as some of them are only formulas. */
function catalogOfDimensions(
  dimensions: readonly Dimension[],
  shape: TableShape,
  catalog: Catalog,
): Catalog {
  const columns = dimensions.map(({ name }) => ({ name, origin: "formula" as const }));
  return {
    ...catalog,
    shape: () => ({ ...shape, columns }),
    values: (_, column) => dimensions.find(({ name }) => name === column)!.values,
  };
}
