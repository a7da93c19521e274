import { type Entry, findNamed, type SourceTable } from "../../table/index.ts";
import { readNumeral } from "../../text/index.ts";
import { markOf, type MergeBase } from "../matching/index.ts";
import type { StoredCell, StoredTableEdit } from "./stored-edit.ts";

/**
 * Edits with one base, respelled with that base for a file whose decimal mark has since changed, as
 * when a spreadsheet in another locale saves it. Left as it was, 1.125 would turn into 1125.
 */
export function withCurrentMarks(edits: readonly StoredTableEdit[], source: SourceTable) {
  const old = edits[0]?.base;
  if (!old?.marks) return edits;
  const { columns, rowCount } = old.table;
  const marks = old.marks.map((mark, index) => {
    const column = findNamed(source.columns, columns[index]?.name ?? "");
    return column && column.type !== "text" ? markOf(column) : mark;
  });
  if (marks.join() === old.marks.join()) return edits;

  const respell = <Text extends Entry>(entry: Text, column: number): Text | string => {
    const mark = old.marks?.[column];
    const isStale = entry && mark && mark !== marks[column] && readNumeral(entry, mark, true);
    return isStale ? entry.replaceAll(/[.,]/g, (each) => (each === "." ? "," : ".")) : entry;
  };
  const entry = (row: number, column: number) => respell(old.table.entry(row, column), column);
  const base: MergeBase = { ...old, marks, table: { columns, rowCount, entry } };
  const savedNames = new Map(
    edits.flatMap((edit) => (edit.kind === "column" ? [[edit.after, edit.before] as const] : [])),
  );
  const indexOf = (name: string) =>
    columns.findIndex((column) => column.name === (savedNames.get(name) ?? name));
  return edits.map((edit): StoredTableEdit => {
    if ("cells" in edit) {
      const cells = edit.cells.map(([name, text]): StoredCell => [
        name,
        respell(text, indexOf(name)),
      ]);
      return { ...edit, base, cells };
    }
    if (edit.kind !== "cell") return { ...edit, base };
    const column = indexOf(edit.column);
    return {
      ...edit,
      base,
      before: respell(edit.before, column),
      after: respell(edit.after, column),
    };
  });
}
