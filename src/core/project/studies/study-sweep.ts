import { evaluateColumn, indexOf, shapeOf } from "../../formula/index.ts";
import type { Batch } from "../../model/index.ts";
import { everyRow, fail, findNamed, isNumeric, sameJson } from "../../table/index.ts";
import { filteredRows } from "../sheets/index.ts";
import { inputQuery, query } from "../state/index.ts";
import { atPlace, keysOf, storedType } from "../tables/index.ts";

const settingOf = inputQuery(
  (project, study: string) => {
    const { path = [], value } = findNamed(project.config.studies, study) ?? {};
    return value?.set && { ...value.set, path: [...path, "set"] };
  },
  { equal: sameJson },
);

/** The cell that a study sets, if any, and its value in each case. */
export const sweepOf = query(
  (project, study: string): Batch["sweep"] => {
    const setting = settingOf(project, study);
    if (!setting) return undefined;
    const at = (name: string) => ({ config: [...setting.path, name] });
    const { name: table, columns } = atPlace(at("table"), () =>
      shapeOf(setting.table, project.catalog),
    );
    const column = findNamed(columns, setting.column);
    if (column?.origin !== "file" || !isNumeric(storedType(project, table, column.name)))
      fail(at("column"), `no file gives ${table} a column of numbers named ${setting.column}.`);
    const row = indexOf(keysOf(project.catalog, table)).rowOf(setting.row);
    if (row < 0) fail(at("row"), `${table} has no row "${setting.row}".`);

    const { numbers } = atPlace(at("to"), () =>
      evaluateColumn(setting.to, study, project.catalogFor(study)),
    );
    const cases = filteredRows(project, study) ?? everyRow(numbers.length);
    const values = Array.from(cases, (index) => numbers[index]!);
    if (values.some(Number.isNaN)) fail(at("to"), "it must give a number for every combination.");
    return { cell: { table, row, column: column.name }, values };
  },
  { equal: sameJson },
);
