import { fail, type JsonPath } from "../table/problem.ts";
import type { Revision } from "../table/revision.ts";
import type { SourceTable } from "../table/source.ts";
import type { Document, EditedTable } from "./document.ts";
import { checkFileSize } from "./limits.ts";
import { checkReadBack, headerRemedy, type Leeway } from "./read-back.ts";
import type { Reading } from "./reading.ts";
import type { DecodedText } from "./text.ts";

export interface TextTable {
  readonly table: SourceTable;
  readonly fieldPaths?: ReadonlyMap<string, JsonPath>;
  /** The columns whose types the file gives. */
  readonly typed?: ReadonlySet<string>;
  readonly settle?: ((revision: Revision) => Revision) | undefined;
  /** The whole file's text, with this table's edits in it. */
  splice(edited: EditedTable): string;
}

/** What a format makes of a text. */
export interface ParsedText {
  readonly parts: readonly string[];
  readonly reading: Reading;
  readonly otherReading?: Reading | undefined;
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
    otherReading: parsed.otherReading,
    table: (part) => parsed.open(part)?.table,
    nestedParts: () => parsed.nestedParts(),
    fieldPaths: (part) => parsed.open(part)?.fieldPaths,
    declaresType: (part, column) => parsed.open(part)?.typed?.has(column) ?? false,
    settle: (revision) => parsed.open(revision.source.part)?.settle?.(revision) ?? revision,
    write(edited) {
      for (const { revision } of edited) refuseOverlap(path, revision, edited);
      let [text, current] = [decoded.text, parsed];
      // A nested array goes first, while its parent's rows are still where it knows them.
      const depth = ({ revision }: EditedTable) => revision.source.part.length;
      for (const { revision: original, ...rest } of edited.toSorted(
        (one, other) => depth(other) - depth(one),
      )) {
        const { part } = original.source;
        const target =
          current.open(part) ?? fail({ file: path }, `the file has no table "${part}".`);
        const settled = document.settle(original);
        const revision = rebase(
          parsed.leeway.blanksAlike ? settled : withAddedColumnsKept(settled),
          target.table,
        );
        const spliced = target.splice({ ...rest, revision });
        if (spliced !== text) [text, current] = [spliced, parse(spliced)];
        const remedy = headerRemedy(parsed.reading, current.reading);
        checkReadBack(path, revision, current.open(part)?.table, current.leeway, remedy);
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

/** A short array is both a long table and some of its parent's columns, which could disagree. */
function refuseOverlap(file: string, parent: Revision, edited: readonly EditedTable[]): void {
  const { part, columns } = parent.source;
  for (const { revision: nested } of edited) {
    const prefix = `${nested.source.part}.`;
    const shared = parent.columns.find(
      ({ id, entries }) =>
        [...entries.keys()].some((row) => row >= 0) &&
        nested.source.part.length > part.length &&
        `${part && `${part}.`}${columns[id]?.name}`.startsWith(prefix),
    );
    if (shared)
      fail(
        { file },
        `not saved, because ${nested.source.part} was edited both in its own table and in the column ${shared.name}. Undo one of those, and make it again after saving.`,
      );
  }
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
