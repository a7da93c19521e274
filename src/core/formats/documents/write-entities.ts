import {
  type ColumnType,
  entryOf,
  fail,
  newId,
  type Revision,
  type RowId,
  type SourceTable,
} from "../../table/index.ts";
import { encodeText } from "../encode.ts";
import type { EditedTable } from "../format.ts";
import { keptColumn, movesColumns } from "../revised.ts";
import type { EntityDocument, TableToSave, Written } from "./document.ts";
import { entityDocument, fixedEnds, globMatcher, recordOf } from "./entity-files.ts";
import { writeVersion } from "./first-version.ts";
import { withColumnsKept } from "./write-text.ts";

/** Writes each row's edits to its own file, and adds, renames or removes files as the rows say. */
export function writeEntities(document: EntityDocument, edited: TableToSave): Written {
  const { glob, entities, read } = document;
  const { types, placeholders, lastWritten, fieldPaths = document.fieldPaths("") } = edited;
  const revision = withColumnsKept(edited.revision);
  const paths = revisedPaths(glob, revision);
  /** A new file starts as the one that it copies, or else as the first, for its style. */
  function newFile(path: string, template: string | undefined) {
    const { decoded } = entities[0]!;
    const bytes = template === undefined ? decoded.bytes : encodeText(decoded, template);
    return read({ path, bytes });
  }
  const files: Written["files"][number][] = [];
  const written = Array.from(revision.rows, (row, index) => {
    const path = paths[index]!;
    const last = lastWritten?.get(path);
    const saved =
      last && last.decoded.bytes === entities[row]?.decoded.bytes ? last : entities[row];
    const base = saved ?? newFile(path, revision.templates.get(row));
    const edit = { ...recordEdit(recordOf(base), revision, types, row), fieldPaths, placeholders };
    const result = writeVersion(base, [edit]);
    if (result === saved && path === saved.decoded.path) return saved;
    const file = { path, bytes: result.decoded.bytes };
    files.push(file);
    if (path === result.decoded.path) lastWritten?.set(path, result);
    return read(file);
  });
  const kept = new Set(paths);
  for (const { decoded } of entities)
    if (!kept.has(decoded.path)) files.push({ path: decoded.path, bytes: undefined });
  return { files, document: entityDocument(glob, written, read) };
}

/** One row's edits, as edits of its own file. */
function recordEdit(
  record: SourceTable,
  revision: Revision,
  types: readonly ColumnType[],
  row: RowId,
): EditedTable {
  const ownIds = new Map(record.columns.map(({ name }, id) => [name, id]));
  const savedNames = revision.source.columns.map(({ name }) => name);
  const isSavedName = new Set(savedNames);
  let lastOwnId = -1;
  const edits = revision.columns.flatMap((column, index) => {
    // A row that an undo brings back may have the column under its new name already.
    const id =
      ownIds.get(savedNames[column.id] ?? column.name) ??
      (isSavedName.has(column.name) ? undefined : ownIds.get(column.name));
    const entry = entryOf(revision, row, column);
    if (column.id === 0 || entry === undefined) return [];
    const isSaved = id !== undefined && record.entry(0, id) === entry;
    const entries = new Map(isSaved ? [] : [[0, entry]]);
    const revised = { id: id ?? newId(), name: column.name, entries };
    lastOwnId = id ?? lastOwnId;
    return { revised, type: types[index]!, order: lastOwnId };
  });
  // A file keeps its own order, and a new field follows the one that it follows in the table.
  if (!movesColumns(revision)) edits.sort((one, other) => one.order - other.order);
  const columns = edits.map(({ revised }) => revised);
  return {
    revision: { source: record, rows: Int32Array.of(0), columns, templates: new Map() },
    types: edits.map(({ type }) => type),
  };
}

function revisedPaths(glob: string, revision: Revision): string[] {
  const { folder, extension } = fixedEnds(glob);
  const column = keptColumn(glob, revision, 0, "names the files");
  const refuse = (index: number, fault: string) =>
    fail({ file: glob }, `row ${index + 1} ${fault}`);
  const keyName = column.name;
  const matches = globMatcher(glob);
  const savedKeys = new Map<string, string>();
  for (let row = 0; row < revision.source.rowCount; row++) {
    const key = revision.source.entry(row, 0)!;
    savedKeys.set(key.toLowerCase(), key);
  }
  const taken = new Set<string>();
  return Array.from(revision.rows, (row, index) => {
    const key = entryOf(revision, row, column) ?? "";
    const path = folder + key + extension;
    const isNew = row < 0 || column.entries.has(row);
    if (isNew && (/(^|\/)\.*(\/|$)|[\\:*?"<>|\p{Cc}]/u.test(key) || !matches(path)))
      refuse(index, `needs a ${keyName} that can be the name of such a file, and "${key}" cannot.`);
    // Windows and macOS take names that differ only in letter case for one file.
    const twin = savedKeys.get(key.toLowerCase()) ?? key;
    if (taken.has(path) || (isNew && twin !== key))
      refuse(index, `would be saved over the file of "${twin}". Give it another ${keyName}.`);
    taken.add(path);
    return path;
  });
}
