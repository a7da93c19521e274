import { parseDelimited } from "./delimited/parse.ts";
import type { TableFile, TextDocument } from "./document.ts";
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

/** Unity games often keep JSON in a `.txt`. A log with an object to a line is not that. */
function isJsonText(text: string): boolean {
  return (
    /^\s*(\[\s*)?\{\s*"/.test(text) && /[\]}]$/.test(text.trimEnd()) && !/\}\r?\n\{/.test(text)
  );
}

/** Throws a `Failure` that names the file, and the line where there is one. */
export function readDocument(file: TableFile, reading: Reading): TextDocument {
  const { path } = file;
  const decoded = decodeText(file, reading.encoding);
  const isText = /\.txt$/i.test(path) && reading.separator === undefined;
  const parse =
    isJsonPath(path) || (isText && isJsonText(decoded.text)) ? parseJson : parseDelimited;
  return textDocument(decoded, (text) => parse(path, text, reading));
}
