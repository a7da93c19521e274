import { fail, type JsonPath } from "../table/problem.ts";
import type { Revision } from "../table/revision.ts";
import type { SourceTable } from "../table/source.ts";
import type { Document, EditedTable } from "./document.ts";
import { checkFileSize } from "./limits.ts";
import { checkReadBack, type Leeway } from "./read-back.ts";
import type { Reading } from "./reading.ts";
import type { DecodedText } from "./text.ts";

export interface TextTable {
  readonly table: SourceTable;
  readonly fieldPaths?: ReadonlyMap<string, JsonPath>;
  /** The columns whose types the file gives. */
  readonly typed?: ReadonlySet<string>;
  /** The whole file's text, with this table's edits in it. */
  splice(edited: EditedTable): string;
}

/** What a format makes of a text. */
export interface ParsedText {
  readonly parts: readonly string[];
  readonly reading: Reading;
  readonly leeway: Leeway;
  nestedParts(): readonly string[];
  /** Gives the same table each time. */
  open(part: string): TextTable | undefined;
}

export function textDocument(
  path: string,
  decoded: DecodedText,
  parse: (text: string) => ParsedText,
  parsed = parse(decoded.text),
): Document {
  const document: Document = {
    tables: parsed.parts.map((part) => parsed.open(part)!.table),
    reading: { ...parsed.reading, encoding: decoded.encoding },
    table: (part) => parsed.open(part)?.table,
    nestedParts: () => parsed.nestedParts(),
    fieldPaths: (part) => parsed.open(part)?.fieldPaths,
    declaresType: (part, column) => parsed.open(part)?.typed?.has(column) ?? false,
    write(edited) {
      let [text, current] = [decoded.text, parsed];
      // A nested array goes first, while its parent's rows are still where it knows them.
      const depth = ({ revision }: EditedTable) => revision.source.part.length;
      for (const { revision: original, ...rest } of edited.toSorted(
        (one, other) => depth(other) - depth(one),
      )) {
        const { part } = original.source;
        const target =
          current.open(part) ?? fail({ file: path }, `the file has no table "${part}".`);
        const revision = rebase(
          parsed.leeway.blanksAlike ? original : withAddedColumnsKept(original),
          target.table,
        );
        const spliced = target.splice({ ...rest, revision });
        if (spliced !== text) [text, current] = [spliced, parse(spliced)];
        checkReadBack(path, revision, current.open(part)?.table, current.leeway);
      }
      if (text === decoded.text) return { files: [], document };
      const bytes = decoded.encode(text);
      checkFileSize(path, bytes.length);
      return {
        files: [{ path, bytes }],
        document: textDocument(path, { ...decoded, text }, parse, current),
      };
    },
  };
  return document;
}

/** Records have a column only where one has the field, so a new and empty one starts with a null. */
export function withAddedColumnsKept(revision: Revision): Revision {
  const [firstRow] = revision.rows;
  if (firstRow === undefined) return revision;
  const columns = revision.columns.map((column) => {
    const isKept =
      column.id >= 0 || [...column.entries.values()].some((entry) => entry !== undefined);
    return isKept ? column : { ...column, entries: new Map([[firstRow, null]]) };
  });
  return { ...revision, columns };
}

/** The same edits over the same table, read again after another table of its file was spliced. */
function rebase(revision: Revision, source: SourceTable): Revision {
  if (revision.source === source) return revision;
  const idByName = new Map(source.columns.map(({ name }, id) => [name, id]));
  const columns = revision.columns.map((column) => {
    const saved = revision.source.columns[column.id];
    return saved ? { ...column, id: idByName.get(saved.name) ?? -1 } : column;
  });
  return { ...revision, source, columns };
}
