import { sameJson, type SourceTable } from "../../table/index.ts";
import { query } from "../state/index.ts";
import { bindingOf, bindingsOf, sourceOf } from "./finding/index.ts";

/** By path, the table in which a file is a row that goes by the file's name. */
const tablesOfFiles = query(
  (project) =>
    new Map(
      bindingsOf(project)
        .filter(
          ({ origin, part, declared }) =>
            origin.kind === "glob" && !part && declared?.value?.key === undefined,
        )
        .flatMap(({ name, origin }) => origin.files.map(({ path }) => [path, name] as const)),
    ),
);

/** By saved column, the table that all of its cells refer into, where they are references to files. */
export const referredTables = query(
  (project, table: string): (string | undefined)[] => {
    const binding = bindingOf(project, table);
    if (!binding?.origin.companions || binding.declared?.value?.of !== undefined) return [];
    const source = sourceOf(project, binding);
    return source.columns.map((_, id) => referredBy(source, id, tablesOfFiles(project)));
  },
  { equal: sameJson },
);

function referredBy(source: SourceTable, id: number, tables: ReadonlyMap<string, string>) {
  let referred: string | undefined;
  for (let row = 0; row < source.rowCount; row++) {
    if (!source.entry(row, id)) continue;
    const table = tables.get(source.cellNote?.(row, id)?.refersTo ?? "");
    if (table === undefined || table !== (referred ??= table)) return undefined;
  }
  return referred;
}
