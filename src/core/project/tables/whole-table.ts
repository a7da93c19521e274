import { sum } from "d3-array";
import {
  bytesOfVector,
  type Column,
  type ColumnShape,
  ErrorValue,
  fail,
  Failure,
  orFailure,
  type Table,
  vectorOf,
} from "../../table/index.ts";
import { type Project, query, readTogether } from "../state/index.ts";
import { storedType, storedValues } from "./file-table.ts";
import { typeOfValues } from "./inference.ts";

/** A table, sheet or study with every column evaluated. */
export const tableOf = query(
  (project, name: string): Table => {
    const shape =
      project.catalog.shape(name) ??
      fail({ table: name }, "there is no table, sheet or study of this name.");
    const reads = shape.columns
      .filter(({ origin }) => origin !== "array")
      .map((column) => () => columnOf(project, shape.name, column));
    return { ...shape, columns: readTogether(project, `Calculating ${shape.name}…`, reads) };
  },
  { bytesOf: ({ columns }) => sum(columns, ({ values }) => bytesOfVector(values)) },
);

function columnOf(project: Project, table: string, column: ColumnShape): Column {
  if (column.origin !== "file")
    return { ...column, ...computedColumn(project, table, column.name) };
  const type = storedType(project, table, column.name);
  return { ...column, type, values: storedValues(project, table, column.name) };
}

/** A broken formula fills its own column with errors and leaves the table standing. */
const computedColumn = query(
  (project, table: string, column: string) => {
    const outcome = orFailure(() => project.catalog.values(table, column));
    if (!(outcome instanceof Failure)) return { type: typeOfValues(outcome), values: outcome };
    const rowCount = project.catalog.shape(table)?.rowCount ?? 0;
    const error = ErrorValue.of(outcome.problems[0]!);
    return {
      type: "number" as const,
      values: vectorOf(new Array<ErrorValue>(rowCount).fill(error)),
    };
  },
  { bytesOf: ({ values }) => bytesOfVector(values) },
);
