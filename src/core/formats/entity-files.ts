import picomatch from "picomatch/posix.js";
import { newId, type RowId } from "../table/edit.ts";
import { freeName } from "../table/names.ts";
import { fail } from "../table/problem.ts";
import { entryOf, type RevisedColumn, type Revision } from "../table/revision.ts";
import type { SourceTable } from "../table/source.ts";
import type { ColumnType } from "../table/value.ts";
import { columnOfEntries } from "./cells/column.ts";
import { PLAIN_HABITS, spellingFor } from "./cells/spelling.ts";
import type { Document, EditedTable, TableFile, Written } from "./document.ts";
import { checkTableSize } from "./limits.ts";
import { mergeColumn } from "./merge-column.ts";
import { movesColumns } from "./read-back.ts";
import { withAddedColumnsKept } from "./text-document.ts";
import { decodeText } from "./text.ts";

/** One file, read as a record. */
interface Entity {
  readonly file: TableFile;
  readonly document: Document;
}

type Reader = (file: TableFile) => Entity;

/** The folder and extension that every match of a glob has, which a row's key leaves out. */
function fixedEnds(glob: string): { folder: string; extension: string } {
  const folder = glob.slice(0, glob.lastIndexOf("/", Math.max(0, glob.search(/[*?[{(]/))) + 1);
  return { folder, extension: /\.\w+$/.exec(glob)?.[0] ?? "" };
}

function recordOf({ file, document }: Entity): SourceTable {
  return (
    document.tables[0] ??
    fail({ file: file.path }, "the file is neither a JSON object nor a list of names and values.")
  );
}

export function entityDocument(glob: string, entities: readonly Entity[], read: Reader): Document {
  const { folder, extension } = fixedEnds(glob);
  const records = entities.map(recordOf);
  const idsByName = new Map<string, number[]>();
  records.forEach((record, row) =>
    record.columns.forEach(({ name }, id) => {
      const ids = idsByName.get(name) ?? [];
      ids[row] = id;
      idsByName.set(name, ids);
    }),
  );
  const size = entities.reduce((sum, { file }) => sum + file.bytes.length, 0);
  checkTableSize(glob, records.length, idsByName.size, size);

  const keyName = freeName("file", (name) => idsByName.has(name));
  const keys = entities.map(({ file }) =>
    file.path.slice(folder.length, file.path.length - extension.length),
  );
  const fields = [...idsByName].map(([name, ids]) => mergeColumn(name, records, ids));
  const table: SourceTable = {
    part: "",
    rowCount: records.length,
    columns: [
      { ...columnOfEntries({ name: keyName }, keys), type: "text" },
      ...fields.map(({ column }) => column),
    ],
    spelling: records[0]?.spelling ?? spellingFor(PLAIN_HABITS),
    key: [keyName],
    doubts: [],
    entry: (row, column) => (column === 0 ? keys[row] : fields[column - 1]?.entries[row]),
    rowText: (row) =>
      decodeText(entities[row]!.file, entities[row]!.document.reading.encoding).text,
  };

  const allFieldPaths = () =>
    new Map(entities.flatMap((entity) => [...(entity.document.fieldPaths?.("") ?? [])]));

  function write({ revision, types, fieldPaths = allFieldPaths() }: EditedTable): Written {
    const paths = revisedPaths(glob, revision, keyName);
    const files: Written["files"][number][] = [];
    const written = Array.from(revision.rows, (row, index) => {
      const path = paths[index]!;
      const saved = entities[row];
      const base =
        saved ?? read({ path, bytes: newFileBytes(entities[0], revision.templates.get(row)) });
      const result = base.document.write([
        { ...recordEdit(recordOf(base), revision, types, row), fieldPaths },
      ]);
      const bytes = result.files[0]?.bytes ?? base.file.bytes;
      if (bytes === saved?.file.bytes && path === saved.file.path) return saved;
      files.push({ path, bytes });
      return read({ path, bytes });
    });
    const kept = new Set(paths);
    for (const { file } of entities)
      if (!kept.has(file.path)) files.push({ path: file.path, bytes: undefined });
    return { files, document: entityDocument(glob, written, read) };
  }

  const document: Document = {
    tables: [table],
    reading: { encoding: entities[0]?.document.reading.encoding, layout: "record" },
    table: (part) => (part === "" ? table : undefined),
    nestedParts: () => [],
    fieldPaths: allFieldPaths,
    settle: (revision) => revision,
    write: ([edited]) =>
      edited
        ? write({ ...edited, revision: withAddedColumnsKept(edited.revision) })
        : { files: [], document },
  };
  return document;
}

/** A new file starts as the one that it copies, or else as the first, for its habits. */
function newFileBytes(model: Entity | undefined, template: string | undefined): Uint8Array {
  if (!model) return new TextEncoder().encode(template ?? "{}\n");
  if (template === undefined) return model.file.bytes;
  return decodeText(model.file, model.document.reading.encoding).encode(template);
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
    const revised: RevisedColumn = {
      id: id ?? newId(),
      name: column.name,
      entries: new Map(isSaved ? [] : [[0, entry]]),
    };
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

function revisedPaths(glob: string, revision: Revision, keyName: string): string[] {
  const { folder, extension } = fixedEnds(glob);
  const column = revision.columns.find(({ id }) => id === 0);
  if (column?.name !== keyName)
    fail(
      { file: glob },
      `the column ${keyName} names the files, and cannot be removed or renamed.`,
    );
  const matches = picomatch(glob, { nocase: true, dot: true });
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
    if (isNew && (/(^|\/)\.*(\/|$)|[\\:*?"<>|\p{Cc}]/u.test(key) || !matches(path))) {
      fail(
        { file: glob },
        `row ${index + 1} needs a ${keyName} that can be the name of such a file, and "${key}" cannot.`,
      );
    }
    // Windows and macOS take names that differ only in letter case for one file.
    const twin = savedKeys.get(key.toLowerCase()) ?? key;
    if (taken.has(path) || (isNew && twin !== key)) {
      fail(
        { file: glob },
        `row ${index + 1} would be saved over the file of "${twin}". Give it another ${keyName}.`,
      );
    }
    taken.add(path);
    return path;
  });
}
