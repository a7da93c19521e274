import { type Edit, fail, findNamed } from "../../table/index.ts";
import { configEdit, declareTable, inSequence } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { bindingsOf } from "../tables/index.ts";
import { addColumn } from "./columns.ts";
import { expectFreeTable } from "./free-names.ts";
import { insertRows } from "./rows.ts";

export interface NewTable {
  readonly name: string;
  /** Undefined keeps the rows in `workbench.json`. */
  readonly file: string | undefined;
  readonly columns: readonly string[];
}

/** Makes a table with one empty row to type into. */
export function createTable(project: Project, { name, file, columns }: NewTable): Edit[] {
  expectFreeTable(project, name);
  if (columns.length === 0) fail({ table: name }, "a table needs at least one column.");
  const named = columns.map((column) => ({ name: column }));
  const twin = named.find((column, index) => findNamed(named.slice(0, index), column.name));
  if (twin) fail({ table: name }, `two columns are named ${twin.name}.`);

  const start = file === undefined ? undefined : newFile(project, file, columns);
  const isFound = (now: Project) =>
    bindingsOf(now).some((binding) => binding.name === name && binding.origin.path === file);
  return inSequence(project, [
    () => (start ? [{ kind: "file", path: start.path, before: undefined, after: start.text }] : []),
    (now) =>
      isFound(now) ? [] : [configEdit(now, ["tables", name], file ? { file } : { rows: [] })],
    // Once there are rows, a header that holds numbers could be taken for one of them.
    (now) =>
      start?.namesColumns && columns.some((column) => !Number.isNaN(Number(column)))
        ? declareTable(now, name, { headerLine: 1, dataLine: 2 })
        : [],
    ...(start?.namesColumns ? [] : columns).map(
      (column) => (now: Project) => addColumn(now, name, column),
    ),
    (now) => insertRows(now, name, 0, 1),
  ]);
}

function newFile({ runtime: { formats } }: Project, path: string, columns: readonly string[]) {
  const start = formats.formatOf(path)?.newFile?.(path, columns);
  if (start) return { ...start, path };
  const endings = formats.all.flatMap((format) =>
    format.newFile ? `.${format.extensions[0]}` : [],
  );
  return fail({ file: path }, `a table file ends in ${endings.sort().join(" or ")}, or the like.`);
}

/** The entry of a sheet, a study or a table that lives in `workbench.json` and nowhere else. */
export function ownEntry({ config }: Project, table: string) {
  const inline = config.tables.filter(({ value }) => value?.rows ?? value?.of);
  return findNamed([...inline, ...config.sheets, ...config.studies], table);
}
