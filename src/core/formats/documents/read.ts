import type { TableFile } from "../format.ts";
import type { Reading } from "../reading.ts";
import { decodeText } from "../text.ts";
import { BUILT_IN_FORMATS } from "./built-in.ts";
import { textDocument, type TextDocument } from "./document.ts";

/** Throws a `Failure` that names the file, and the line where there is one. */
export function readDocument(
  file: TableFile,
  reading: Reading,
  formats = BUILT_IN_FORMATS,
): TextDocument {
  const parsers = formats.parsersFor(file.path, reading.format);
  const usual = parsers.at(-1)!;
  const { archive } = usual;
  const decoded = archive
    ? { ...file, text: archive.unpack(file), encoding: "utf-8", archive }
    : decodeText(file, reading.encoding);
  const parser =
    parsers.find((each) => each !== usual && each.recognises?.(decoded.text, reading)) ?? usual;
  return textDocument(decoded, (text) => parser.parse(file.path, text, reading));
}
