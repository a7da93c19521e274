import type { JsonPath } from "../table/problem.ts";
import type { Revision } from "../table/revision.ts";
import type { SourceTable } from "../table/source.ts";
import type { ColumnType } from "../table/value.ts";
import type { FirstVersion } from "./first-version.ts";
import type { EmptyPlaceholders } from "./json/placeholders.ts";
import type { Reading } from "./reading.ts";
import type { ParsedText } from "./text-document.ts";
import type { DecodedText } from "./text.ts";

export interface TableFile {
  /** Relative to the project's folder, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** A table to write, with the type that each of its revised columns has on screen. */
export interface EditedTable {
  readonly revision: Revision;
  readonly types: readonly ColumnType[];
  /** Where added columns go in a JSON record, by name, when another file or an earlier one has shown that. */
  readonly fieldPaths?: ReadonlyMap<string, JsonPath> | undefined;
  /** Kept from one save of the table to the next. Writing adds to it. */
  readonly placeholders?: EmptyPlaceholders | undefined;
  /** Likewise: a glob's files as they were last written, which know their first versions. */
  readonly lastWritten?: Map<string, TextDocument> | undefined;
}

export interface Written {
  /** Only the files that changed. No bytes means that the file is to be removed. */
  readonly files: readonly { readonly path: string; readonly bytes: Uint8Array | undefined }[];
  /** The new text, read back. */
  readonly document: Document;
}

interface Tables {
  /** Empty when the file is sound but holds no table. */
  readonly tables: readonly SourceTable[];
  /** How it was read: the options given, with the rest as they were detected. */
  readonly reading: Reading;
  /** When a row of the header could be data: the options that would make it so. */
  readonly otherReading?: Reading | undefined;
  /** A table by its `part`, including a nested array that `tables` does not list. */
  table(part: string): SourceTable | undefined;
  /** The parts that `table` opens and `tables` does not list, such as nested arrays. */
  nestedParts(): readonly string[];
  /** Where each column of a JSON table stands in a record, by name. */
  fieldPaths?(part: string): ReadonlyMap<string, JsonPath> | undefined;
  /** Whether the file itself gives a column's type, as a row of types or a CastleDB sheet does. */
  declaresType?(part: string, column: string): boolean;
  /**
   * Fills in the cells that follow from where a row stands, as a nested array's indexes do. Throws
   * a `Failure` for a row that cannot stand there.
   */
  settle(revision: Revision): Revision;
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
  /** Reads another file as these were read. */
  readonly read: (file: TableFile) => TextDocument;
}

/** A file, or the files of a glob, read as tables that remember their text. */
export type Document = TextDocument | EntityDocument;
