import { fail } from "../../table/index.ts";
import { delimitedFormat } from "../delimited/index.ts";
import type { Companions, TableFile } from "../format.ts";
import type { Reading } from "../reading.ts";
import { FormatRegistry } from "../registry.ts";
import { decodeLoosely, decodeText } from "../text.ts";
import {
  godotFormat,
  hjsonFormat,
  iniFormat,
  jsonFormat,
  luaFormat,
  tomlFormat,
  unityFormat,
  xmlFormat,
  yamlFormat,
} from "../tree/index.ts";
import { BINARY_FILE, isBinary, isLfsPointer, LFS_POINTER } from "../unreadable.ts";
import { workbookFormat } from "../workbook/index.ts";
import { textDocument, type TextDocument } from "./document.ts";

/** A `.txt` is delimited text unless JSON or INI recognises it. */
export const BUILT_IN_FORMATS = new FormatRegistry([
  jsonFormat,
  hjsonFormat,
  iniFormat,
  delimitedFormat,
  workbookFormat,
  luaFormat,
  xmlFormat,
  tomlFormat,
  yamlFormat,
  unityFormat,
  godotFormat,
]);

/** Throws a `Failure` that names the file, and the line where there is one. */
export function readDocument(
  file: TableFile,
  reading: Reading,
  formats = BUILT_IN_FORMATS,
  companions?: Companions,
): TextDocument {
  if (isLfsPointer(file.bytes)) fail({ file: file.path }, LFS_POINTER);
  const parsers = formats.parsersFor(file.path, reading.format);
  const isAsset = formats.formatOf(file.path, reading.format)?.companions !== undefined;
  if (isAsset && isBinary(file.bytes)) fail({ file: file.path }, BINARY_FILE);
  const usual = parsers.at(-1)!;
  const { archive } = usual;
  const decoded = archive
    ? { ...file, text: archive.unpack(file), encoding: "utf-8", archive }
    : decodeText(
        file,
        reading.encoding ?? usual.declaredEncoding?.(decodeLoosely(file.bytes.subarray(0, 200))),
      );
  const parser =
    parsers.find((each) => each !== usual && each.recognises?.(decoded.text, reading)) ?? usual;
  return textDocument(decoded, (text) => parser.parse(file.path, text, reading, companions));
}
