import {
  type CellEdit,
  entryOf,
  type JsonPath,
  newId,
  pristine,
  revise,
  type Revision,
  type SourceTable,
} from "../../table/index.ts";
import { columnOfEntries } from "../cells/index.ts";
import type { EditedTable } from "../format.ts";
import { checkTableSize } from "../limits.ts";
import { editedRows } from "../revised.ts";
import {
  arraySize,
  isTreeTable,
  type LongArray,
  longArraysOf,
  nestedArrays,
} from "../tree/index.ts";
import { columnLocks, rowLocks } from "../locks.ts";
import type { TextDocument } from "./document.ts";
import { idsByName, mergeColumn } from "./merge-column.ts";

const INDEX = /^index(_\d+)?$/;
const ADDRESS = "It says where the value stands in its file.";
const SPREAD = "Its rows are items in several files, and only their values can be changed here.";

/** The items of one nested array in all the files of a table, as a table of their own. */
export interface EntityItems {
  readonly table: SourceTable;
  readonly fieldPaths: ReadonlyMap<string, JsonPath>;
  /** Its edits as edits of each file's own table of that array. `file` is a row of the main table. */
  byFile(edited: EditedTable): { readonly file: number; readonly edit: EditedTable }[];
  settle(revision: Revision, before: Revision): Revision;
}

/** The arrays that are too long to be columns in at least one of the files. */
export function longArraysAmong(
  entities: readonly TextDocument[],
  keys: readonly string[],
): LongArray[] {
  const records = entities.map(({ parsed }) => parsed.open(""));
  const found = new Map<string, LongArray>();
  for (const record of records.filter(isTreeTable)) {
    for (const array of longArraysOf(record)) {
      if (array.depth <= (found.get(array.part)?.depth ?? 0)) continue;
      const path = nestedArrays(record).get(array.part)!;
      found.set(array.part, {
        ...array,
        ownerColumns: 1,
        ownerAt: (row) => [keys[row]!],
        sizeAt(row) {
          const own = records[row];
          return isTreeTable(own) ? arraySize(own, 0, path) : [];
        },
      });
    }
  }
  return [...found.values()];
}

export function isInArrays(column: string, arrays: readonly LongArray[]): boolean {
  return arrays.some(({ name }) => column.startsWith(`${name}.`));
}

/** Undefined if no file has such an array. `main` is the table with a row for each file. */
export function itemsAmong(
  entities: readonly TextDocument[],
  main: SourceTable,
  part: string,
): EntityItems | undefined {
  const owns = entities.map((entity) => entity.table(part));
  const first = owns.find(Boolean);
  if (!first) return undefined;
  const files = owns.flatMap((own, file) => new Array<number>(own?.rowCount ?? 0).fill(file));
  const rows = owns.flatMap((own) => (own ? [...pristine(own).rows] : []));
  const tables = files.map((file) => owns[file]!);
  const keyName = main.columns[0]!.name;
  // The file takes the place of whatever names an item's parent.
  const isShown = (name: string, row: number) =>
    INDEX.test(name) || !tables[row]!.key?.includes(name);
  const isAddress = (name: string) =>
    owns.some((own) => own?.key?.includes(name)) && INDEX.test(name);
  const ids = [...idsByName(tables, isShown)].sort(
    ([one], [other]) => Number(isAddress(other)) - Number(isAddress(one)),
  );
  checkTableSize(entities[0]!.decoded.path, rows.length, ids.length);
  const fields = ids.map(([name, byRow]) => mergeColumn(name, tables, byRow, rows));
  const keys = files.map((file) => main.entry(file, 0));
  const ownKey = ids.some(([name]) => name === keyName) ? `${keyName}_of_item` : keyName;

  const table: SourceTable = {
    part: first.part,
    rowCount: rows.length,
    columns: [
      { ...columnOfEntries({ name: ownKey, locked: ADDRESS }, keys), type: "text" },
      ...fields.map(({ column }) =>
        isAddress(column.name) ? { ...column, locked: ADDRESS } : column,
      ),
    ],
    spelling: first.spelling,
    key: [ownKey, ...ids.map(([name]) => name).filter(isAddress)],
    locks: { ...rowLocks(SPREAD), ...columnLocks(SPREAD) },
    warnings: [],
    clearedNote: main.clearedNote,
    entry: (row, column) => (column === 0 ? keys[row] : fields[column - 1]!.entries[row]),
    cellNote: (row, column) =>
      column === 0
        ? undefined
        : tables[row]!.cellNote?.(rows[row]!, ids[column - 1]![1][row] ?? -1),
    rowText: (row) => `${keys[row]}\0${tables[row]!.rowText(rows[row]!)}`,
  };
  const fieldPaths = new Map(entities.flatMap((entity) => [...(entity.fieldPaths(part) ?? [])]));

  /** A file's own table, with the edits of its items and any column that those add to it. */
  function revisionIn(file: number, revision: Revision): Revision {
    const own = pristine(owns[file]!);
    const edited = revision.columns.flatMap(({ name, entries }) => {
      const cells = [...entries].filter(([row]) => files[row] === file);
      return cells.length > 0
        ? { name, entries: new Map(cells.map(([row, entry]) => [rows[row]!, entry])) }
        : [];
    });
    const added = edited.filter(({ name }) => !own.columns.some((column) => column.name === name));
    const columns = own.columns.map((column) => ({
      ...column,
      ...edited.find(({ name }) => name === column.name),
    }));
    return {
      ...own,
      columns: [...columns, ...added.map((column) => ({ ...column, id: newId() }))],
    };
  }
  const editedFiles = (...revisions: Revision[]) => [
    ...new Set(
      revisions.flatMap((revision) => Array.from(editedRows(revision), (row) => files[row]!)),
    ),
  ];

  function byFile({ revision, types }: EditedTable) {
    const typeOf = new Map(revision.columns.map(({ name }, at) => [name, types[at]!]));
    return editedFiles(revision).map((file) => {
      const own = revisionIn(file, revision);
      const ownTypes = own.columns.map(({ name }) => typeOf.get(name) ?? "text");
      return { file, edit: { revision: own, types: ownTypes, fieldPaths } };
    });
  }

  function settle(revision: Revision, before: Revision): Revision {
    const followers = editedFiles(revision, before).flatMap((file) => {
      const own = revisionIn(file, revision);
      const [settled = own] =
        entities[file]!.parsed.settle?.([own], [revisionIn(file, before)]) ?? [];
      if (settled === own) return [];
      const start = files.indexOf(file);
      return settled.columns.flatMap((column, at) =>
        [...own.rows].flatMap((row): CellEdit | [] => {
          const [typed, after] = [
            entryOf(own, row, own.columns[at]!),
            entryOf(settled, row, column),
          ];
          if (typed === after) return [];
          return {
            kind: "cell",
            table: "",
            row: start + row,
            column: column.name,
            before: typed,
            after,
          };
        }),
      );
    });
    return followers.length > 0 ? revise(revision, followers) : revision;
  }

  return { table, fieldPaths, byFile, settle };
}
