import { parseDelimited } from "./delimited/parse.ts";
import type { Document, TableFile } from "./document.ts";
import { entityDocument } from "./entity-files.ts";
import { parseJson } from "./json/parse.ts";
import type { Reading } from "./reading.ts";
import { textDocument } from "./text-document.ts";
import { decodeText } from "./text.ts";

export function isJsonPath(path: string): boolean {
  return /\.(json[cl]?|ndjson|cdb)$/i.test(path);
}

/** Whether a file of this name could hold a table. Only reading it can tell that it does. */
export function isTablePath(path: string): boolean {
  return isJsonPath(path) || /\.(csv|tsv|txt)$/i.test(path);
}

/** Throws a `Failure` that names the file, and the line where there is one. */
export function readDocument(file: TableFile, reading: Reading): Document {
  const parse = isJsonPath(file.path) ? parseJson : parseDelimited;
  return textDocument(file.path, decodeText(file, reading.encoding), (text) =>
    parse(file.path, text, reading),
  );
}

/** One table with a row for each file, which is a JSON object or a list of names and values. */
export function readEntityFiles(
  glob: string,
  files: readonly TableFile[],
  reading: Reading,
): Document {
  const read = (file: TableFile) => ({
    file,
    document: readDocument(file, { ...reading, layout: "record" }),
  });
  return entityDocument(glob, files.map(read), read);
}
