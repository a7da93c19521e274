import picomatch from "picomatch/posix.js";
import { fail, freeName, getOrMake, type SourceTable } from "../../table/index.ts";
import { columnOfEntries, PLAIN_STYLE, spellingFor } from "../cells/index.ts";
import type { TableFile } from "../format.ts";
import { checkTableSize } from "../limits.ts";
import type { Reading } from "../reading.ts";
import { FormatRegistry } from "../registry.ts";
import type { EntityDocument, TextDocument } from "./document.ts";
import { mergeColumn } from "./merge-column.ts";
import { readDocument } from "./read.ts";

/** Like a folder's listing, it passes over hidden files. */
export function globMatcher(glob: string): (path: string) => boolean {
  return picomatch(glob, { nocase: true });
}

/** One table with a row for each file, which is an object or a list of names and values. */
export function readEntityFiles(
  glob: string,
  files: readonly TableFile[],
  reading: Reading,
  formats?: FormatRegistry,
): EntityDocument {
  const read = (file: TableFile) => readDocument(file, { ...reading, layout: "record" }, formats);
  return entityDocument(glob, files.map(read), read);
}

/** The folder and extension that every match of a glob has, which a row's key leaves out. */
export function fixedEnds(glob: string): { folder: string; extension: string } {
  const folder = glob.slice(0, glob.lastIndexOf("/", Math.max(0, glob.search(/[*?[{(]/))) + 1);
  return { folder, extension: /\.\w+$/.exec(glob)?.[0] ?? "" };
}

export function recordOf({ decoded, tables }: TextDocument): SourceTable {
  const message = "the file is neither a JSON object nor a list of names and values.";
  return tables[0] ?? fail({ file: decoded.path }, message);
}

export function entityDocument(
  glob: string,
  entities: readonly TextDocument[],
  read: EntityDocument["read"],
): EntityDocument {
  const { folder, extension } = fixedEnds(glob);
  const records = entities.map(recordOf);
  refuseStrayList(entities);
  const idsByName = new Map<string, number[]>();
  for (const [row, { columns }] of records.entries())
    columns.forEach(({ name }, id) => (getOrMake(idsByName, name, () => [])[row] = id));
  const size = entities.reduce((sum, { decoded }) => sum + decoded.bytes.length, 0);
  checkTableSize(glob, records.length, idsByName.size, size);

  const keyName = freeName("file", (name) => idsByName.has(name));
  const keys = entities.map(({ decoded: { path } }) =>
    path.slice(folder.length, path.length - extension.length),
  );
  const fields = [...idsByName].map(([name, ids]) => mergeColumn(name, records, ids));
  const table: SourceTable = {
    part: "",
    rowCount: records.length,
    columns: [
      { ...columnOfEntries({ name: keyName }, keys), type: "text" },
      ...fields.map(({ column }) => column),
    ],
    spelling: records[0]?.spelling ?? spellingFor(PLAIN_STYLE),
    key: [keyName],
    warnings: records.flatMap(({ warnings }, row) =>
      warnings
        .filter(({ column }) => column === undefined)
        .map((each) => ({ ...each, message: `in ${keys[row]}${extension}, ${each.message}` })),
    ),
    entry: (row, column) => (column === 0 ? keys[row] : fields[column - 1]?.entries[row]),
    rowText: (row) => entities[row]!.decoded.text,
  };

  return {
    kind: "entities",
    glob,
    entities,
    read,
    tables: [table],
    reading: { encoding: entities[0]?.decoded.encoding, layout: "record" },
    table: (part) => (part === "" ? table : undefined),
    nestedParts: () => [],
    fieldPaths: () => new Map(entities.flatMap((entity) => [...(entity.fieldPaths("") ?? [])])),
    settle: (revision) => revision,
  };
}

/** Among objects, an array's values would land in columns of their own, and escape every formula. */
function refuseStrayList(entities: readonly TextDocument[]): void {
  const startingWith = (type: string) =>
    entities.find((entity) => {
      const [path] = entity.fieldPaths("")?.values() ?? [];
      return typeof path?.[0] === type;
    });
  const list = startingWith("number");
  if (!list || !startingWith("string")) return;
  fail(
    { file: list.decoded.path },
    "the file is an array, where the table's other files are each one object. Make it an object, or leave it out of the glob.",
  );
}
