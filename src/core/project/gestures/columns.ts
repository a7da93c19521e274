import {
  columnShape,
  columnState,
  type Edit,
  fail,
  Failure,
  fileNameOf,
  finished,
  type JsonPath,
  newId,
  type Steps,
} from "../../table/index.ts";
import { mentionsOf } from "../dependencies/index.ts";
import { configEdits, inSequence } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { writesInSteps, writesOf } from "../sync/index.ts";
import { bindingOf } from "../tables/index.ts";
import { expectFreeColumn } from "./free-names.ts";

/** Adds an empty column to a file, at `index` or else last. */
export function addColumn(project: Project, table: string, name: string, index = Infinity): Edit[] {
  expectFreeColumn(project, table, name);
  const { rows, columns } = project.revision(table);
  // Every cell is listed, so that the column is empty again when it is redone after a save.
  const cells = Array.from(rows, (row) => [row, undefined] as const);
  const after = { id: newId(), name, index: Math.min(index, columns.length), cells };
  return [{ kind: "column", table, before: undefined, after }];
}

/**
 * Refuses at once a change of columns that a file of records could not hold, such as a name with a
 * space in XML, or a field between two that share an object.
 */
export function* expectSavable(
  project: Project,
  table: string,
  edits: Edit[],
  cause?: string,
): Steps<Edit[]> {
  if (!edits.some(({ kind }) => kind === "column")) return edits;
  const { path } = bindingOf(project, table)!.origin;
  // A CSV holds any columns, and may be too large to write for nothing.
  if (project.runtime.formats.usual(path)?.isOneTable?.(path)) return edits;
  const { problems } = yield* writesInSteps(project.apply(edits));
  if (problems.length === 0 || problems.length <= writesOf(project).problems.length) return edits;
  throw new Failure(cause ? [{ place: { table }, message: cause }] : problems);
}

/** Puts a file's columns in this order. Any that are not named follow. */
export function moveColumns(project: Project, table: string, names: readonly string[]): Edit[] {
  const current = [...project.revision(table).columns];
  const edits = names.flatMap((name, index): Edit[] => {
    const from = current.findIndex((column) => column.name === name);
    if (from < 0) fail({ table }, `the file has no column named ${name}.`);
    const [column] = current.splice(from, 1);
    current.splice(index, 0, column!);
    const before = { id: column!.id, name: fileNameOf(column!), index: from };
    return from === index ? [] : [{ kind: "column", table, before, after: { ...before, index } }];
  });
  const cause = "in the file, the fields of one object stay together, and a list keeps its order.";
  return finished(expectSavable(project, table, edits, cause));
}

/** Removes a file's columns or computed ones, with what their own table declares about them. */
export function removeColumns(project: Project, table: string, names: readonly string[]): Edit[] {
  const removals = names.map((name) => (now: Project) => removeColumn(now, table, name));
  return inSequence(project, removals);
}

function removeColumn(project: Project, table: string, name: string): Edit[] {
  const { origin } = columnShape(project.catalog, table, name);
  if (origin !== "file" && origin !== "formula")
    fail({ table, column: name }, "only a file's columns and computed ones can be deleted.");
  const settings = declarationsOf(project, table, name).map((path) => [path, undefined] as const);
  const undeclared = configEdits(project, settings);
  if (origin !== "file") return undeclared;

  const revision = project.revision(table);
  if (revision.columns.length === 1) fail({ table }, "a table needs at least one column.");
  const index = revision.columns.findIndex((column) => column.name === name);
  const before = columnState(revision, index);
  return [{ kind: "column", table, before, after: undefined }, ...undeclared];
}

/** The settings of its own table that go with a column. */
export function declarationsOf(project: Project, table: string, name: string): JsonPath[] {
  return mentionsOf(project).flatMap((mention) => {
    if (mention.kind !== "column" || mention.table !== table || mention.column !== name) return [];
    const [section, , setting] = mention.path;
    if (section === "tables" && setting !== "columns") return [mention.path.slice(0, 3)];
    return mention.isProperty && setting === "columns" ? [mention.path] : [];
  });
}
