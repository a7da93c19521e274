import { findNamed } from "../../table/index.ts";
import { type Project, query } from "../state/index.ts";
import { declaredColumns, revisionOf } from "./file-table.ts";
import { isUntyped } from "./inference.ts";

/** Whether a column's type follows from its cells, since neither its file nor its settings give one. */
export function isTypeInferred(project: Project, table: string, name: string): boolean {
  const { source, columns } = revisionOf(project, table);
  const saved = source.columns[findNamed(columns, name)?.id ?? -1];
  return !saved?.isTyped && !findNamed(declaredColumns(project, table), name)?.traits.type;
}

/** Whether a column has neither a type nor a value yet, so that what is entered decides. */
export const isEmptyColumn = query((project, table: string, name: string) => {
  const revision = revisionOf(project, table);
  const column = findNamed(revision.columns, name)!;
  return (
    isTypeInferred(project, table, name) &&
    isUntyped(revision, column) &&
    ![...column.entries.values()].some(Boolean)
  );
});
