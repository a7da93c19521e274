import type { JsonPath, Revision, SourceTable } from "../../table/index.ts";
import type { EditedTable, ParsedText, TableFile } from "../format.ts";
import type { DecodedText } from "../text.ts";
import type { LongArray } from "../tree/index.ts";
import type { EntityItems } from "./entity-items.ts";
import type { FirstVersion } from "./first-version.ts";

export interface TableToSave extends EditedTable {
  /** Kept from one save to the next: a glob's files as last written, which know their first versions. */
  readonly lastWritten?: Map<string, TextDocument> | undefined;
}

export interface Written {
  /** Only the files that changed. No bytes means that the file is to be removed. */
  readonly files: readonly { readonly path: string; readonly bytes: Uint8Array | undefined }[];
  /** The new text, read back. */
  readonly document: Document;
}

interface Tables extends Pick<ParsedText, "reading" | "otherReading" | "nestedParts"> {
  /** Empty when the file is valid but holds no table. */
  readonly tables: readonly SourceTable[];
  /** A table by its `part`, including a nested array that `tables` does not list. */
  table(part: string): SourceTable | undefined;
  /** Where each column of a nested table stands in a record, by name. */
  fieldPaths(part: string): ReadonlyMap<string, JsonPath> | undefined;
  /** Whether the file itself gives a column's type, as a row of types or a CastleDB sheet does. */
  declaresType?(part: string, column: string): boolean;
  /** As `TextTable.settle`. `before` is the table as it was before the latest edits. */
  settle(revision: Revision, before?: Revision): Revision;
}

export interface TextDocument extends Tables {
  readonly kind: "text";
  readonly decoded: DecodedText;
  readonly parsed: ParsedText;
  /** Reads another text as this one was read. */
  readonly parse: (text: string) => ParsedText;
  /** Present when a save made this document. */
  readonly firstVersion?: FirstVersion | undefined;
}

export interface EntityDocument extends Tables {
  readonly kind: "entities";
  readonly glob: string;
  /** Each row's file, read as a record. */
  readonly entities: readonly TextDocument[];
  /** The arrays that are too long to be columns. */
  readonly longArrays: readonly LongArray[];
  /** The items of a nested array, from all the files. */
  readonly items: (part: string) => EntityItems | undefined;
  /** Reads another file as these were read. */
  readonly read: (file: TableFile) => TextDocument;
}

/** A file, or the files of a glob, read as tables that remember their text. */
export type Document = TextDocument | EntityDocument;

export function textDocument(
  decoded: DecodedText,
  parse: (text: string) => ParsedText,
  parsed = parse(decoded.text),
): TextDocument {
  return {
    kind: "text",
    decoded,
    parsed,
    parse,
    tables: parsed.parts.map((part) => parsed.open(part)!.table),
    reading: { ...parsed.reading, encoding: decoded.encoding },
    otherReading: parsed.otherReading,
    table: (part) => parsed.open(part)?.table,
    nestedParts: () => parsed.nestedParts(),
    fieldPaths: (part) => parsed.open(part)?.fieldPaths,
    declaresType: (part, column) => parsed.open(part)?.typed?.has(column) ?? false,
    settle: (revision) => parsed.open(revision.source.part)?.settle?.(revision) ?? revision,
  };
}
