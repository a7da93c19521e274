import {
  type ColumnType,
  type JsonPath,
  type Revision,
  type SourceTable,
  type Steps,
} from "../table/index.ts";
import type { Asset } from "./asset.ts";
import type { EmptyPlaceholders } from "./placeholders.ts";
import type { Reading } from "./reading.ts";

/** A kind of table file. This much is known of it without loading its parser. */
export interface Format {
  /** As `format` in a table's entry names it. */
  readonly name: string;
  /** What people call it, where that is not a file's extension in capitals. */
  readonly title?: string;
  /** In lower case, without the dot. */
  readonly extensions: readonly string[];
  /** A function is called only once a folder has a file in this format. */
  readonly parser: Parser | (() => Promise<Parser>);
  /** Set for a format whose files are often something else than a game's tables. */
  readonly search?: Search;
  /** Other files that its parser consults, such as the scripts that give a resource its defaults. */
  readonly companions?: RegExp;
  /** Whether a file of this name holds exactly one table, and so need not be read to be listed. */
  isOneTable?(path: string): boolean;
  /** Whether a file of this name belongs to a tool, and is not expected to hold a table. */
  isToolFile?(path: string): boolean;
  /** The text of a table with no rows. Columns that it does not name are added as edits. */
  newFile?(path: string, columns: readonly string[]): { text: string; namesColumns: boolean };
}

/** How to pick out, among a repository's files of one format, the few that are worth parsing. */
interface Search {
  /** Whether a text could hold tables. It must be quick, and may say yes wrongly. */
  readonly test?: (text: string) => boolean;
  /** An undeclared file that is larger is not looked into. */
  readonly maxBytes?: number;
}

/** A folder's companion files by path. It is the same object until one of them changes. */
export type Companions = ReadonlyMap<string, Uint8Array>;

export const NO_COMPANIONS: Companions = new Map();

export interface Parser {
  /** Throws a `Failure` that names the file, and the line where there is one. */
  parse(path: string, text: string, reading: Reading, companions?: Companions): ParsedText;
  /** Where formats share an extension, the first that recognises the text reads it. */
  recognises?(text: string, reading: Reading): boolean;
  /** The encoding that a file names for itself in its first characters, as XML does. */
  declaredEncoding?(head: string): string | undefined;
  readonly archive?: Archive;
}

/** For a binary file that holds text, as a workbook holds XML. Spans are offsets in that text. */
export interface Archive {
  unpack(file: TableFile): string;
  /** The saved file with this text in place of its own. */
  pack(file: TableFile, text: string): Uint8Array;
}

export interface TableFile {
  /** Relative to the project's folder, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** What a format makes of a text. */
export interface ParsedText {
  /** The tables that are listed. The main or only one is named by an empty string. */
  readonly parts: readonly string[];
  /** The options given, with the rest as they were detected. */
  readonly reading: Reading;
  /** When a row of the header could be data: the options that would make it so. */
  readonly otherReading?: Reading | undefined;
  readonly tolerance: Tolerance;
  /** For a file that is one record: its script or class, then those that it inherits from. */
  readonly kinds?: readonly string[] | undefined;
  /** Set for a file that an engine knows by an id. */
  readonly asset?: Asset | undefined;
  /** The paths of the companions that its values came from, which must travel with it. */
  readonly companionsRead?: readonly string[] | undefined;
  /** The parts that open and are not listed, such as nested arrays. */
  nestedParts(): readonly string[];
  /** Gives the same table each time. */
  open(part: string): TextTable | undefined;
  /**
   * As `TextTable.settle`, where cells follow those of other tables. It takes and gives a revision
   * for each of `parts`, then one for an edited nested table. `before` has them as they were before the latest edits.
   */
  readonly settle?: (
    revisions: readonly Revision[],
    before: readonly Revision[],
  ) => readonly Revision[];
  /** As `TextTable.write`, where the tables cannot be written one by one. */
  write?(edited: readonly EditedTable[]): string;
  /** The text with the edits of values that cells share. The tables are then written over it. */
  writeShared?(edited: readonly EditedTable[]): string;
}

/** What a format cannot keep, and so is no difference when a save is read back. */
export interface Tolerance {
  /** Missing, null and empty cells are written alike. */
  readonly blanksAlike: boolean;
  /** Columns are known by their position, since a name may be made up from it. */
  readonly byPosition: boolean;
}

/** A table that knows where its values stand in its text. */
export interface TextTable {
  readonly table: SourceTable;
  /**
   * The whole text with the edits spliced in, which the caller reads back before it is saved. Absent
   * where `ParsedText.write` writes all the tables at once.
   */
  write?(edited: EditedTable): Steps<string>;
  /** As `ParsedText.reading`, where each table of a file has its own. */
  readonly reading?: Reading;
  /** The columns whose types the file gives. */
  readonly typed?: ReadonlySet<string> | undefined;
  /** Where each column stands in a record, if records are nested. */
  readonly fieldPaths?: ReadonlyMap<string, JsonPath>;
  /**
   * Fills in the cells that follow from where a row stands, as a nested array's indexes do. Throws
   * a `Failure` for a row that cannot stand there.
   */
  readonly settle?: ((revision: Revision) => Revision) | undefined;
}

/** A table to write, with the type that each of its revised columns has on screen. */
export interface EditedTable {
  readonly revision: Revision;
  readonly types: readonly ColumnType[];
  /** Where added columns go in a record, by name, when another file or an earlier one has shown that. */
  readonly fieldPaths?: ReadonlyMap<string, JsonPath> | undefined;
  /** Kept from one save of the table to the next. Writing adds to it. */
  readonly placeholders?: EmptyPlaceholders | undefined;
}
