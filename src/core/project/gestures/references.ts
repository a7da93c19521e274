import { indexInSteps, indexOf, type Rename } from "../../formula/index.ts";
import {
  type CellAddress,
  type CellEdit,
  type Edit,
  findNamed,
  indexOfRow,
  isLongWork,
  mapInSteps,
  orUndefined,
  type Steps,
  type Value,
  valueAt,
} from "../../table/index.ts";
import { applyInSteps } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { isKey, keyColumn, listingOf, storedValues } from "../tables/index.ts";

/** For a key of a table, the cells of any file that refer to its row. */
export function referenceFinder(project: Project, target: string): (key: Value) => CellAddress[] {
  const referring = project.config.tables.flatMap(({ name: table, value }) =>
    Object.entries(value?.columns ?? {}).flatMap(([declared, { ref }]) => {
      if (ref === undefined || listingOf(project, ref)?.name !== target) return [];
      const column = orUndefined(() => findNamed(project.revision(table).columns, declared))?.name;
      if (column === undefined) return [];
      return [{ table, column, index: indexOf(storedValues(project, table, column)) }];
    }),
  );
  return (key) =>
    referring.flatMap(({ table, column, index }) => {
      const part = index.find(key);
      if (part < 0) return [];
      return Array.from(index.parts.rowsOf(part), (row) => ({ table, row, column }));
    });
}

export type KeyRename = Extract<Rename, { kind: "key" }>;

/** The edits that change a table's key. */
export function keyEditsIn(project: Project, edits: readonly Edit[]): CellEdit[] {
  let [table, key]: (string | undefined)[] = [];
  return edits.filter((edit): edit is CellEdit => {
    if (edit.kind !== "cell") return false;
    if (edit.table !== table) [table, key] = [edit.table, keyColumn(project, edit.table)?.name];
    return edit.column === key;
  });
}

/** Indexes the key columns that some edits change, so that finding a key is then short work. */
export function* indexingKeys(projects: readonly Project[], keyEdits: readonly CellEdit[]) {
  for (const [table, column] of new Map(keyEdits.map((edit) => [edit.table, edit.column])))
    for (const project of projects) yield* indexInSteps(storedValues(project, table, column));
}

/**
 * The keys that these edits rename. A key counts only if no row has its old name afterwards and
 * none had its new one before: retyping a copy, or pasting rows in another order, renames nothing.
 */
export function* renamedKeys(project: Project, edits: readonly CellEdit[]): Steps<KeyRename[]> {
  const keyEdits = keyEditsIn(project, edits);
  if (keyEdits.length === 0 || project.configText === undefined) return [];
  const edited = yield* applyInSteps(project, keyEdits);
  if (isLongWork(edits.length)) yield* indexingKeys([project, edited], keyEdits);
  return yield* mapInSteps(keyEdits, ({ table, column, row: id }): KeyRename | undefined => {
    const row = indexOfRow(project.revision(table), id);
    const before = storedValues(project, table, column);
    const after = storedValues(edited, table, column);
    const [from, to] = [valueAt(before, row), valueAt(after, row)];
    if (!isKey(from) || !isKey(to)) return undefined;
    const [old, fresh] = [indexOf(before), indexOf(after)];
    const isRespelt = old.rowOf(to) === row && fresh.rowOf(from) === row;
    const isRenamed =
      old.rowOf(from) === row &&
      fresh.rowOf(from) < 0 &&
      old.rowOf(to) < 0 &&
      fresh.rowOf(to) === row;
    return isRespelt || isRenamed ? { kind: "key", table, from, to } : undefined;
  });
}
