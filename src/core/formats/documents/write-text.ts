import {
  entryOf,
  fail,
  type Revision,
  type SourceTable,
  type Steps,
  withProgressRange,
} from "../../table/index.ts";
import { encodeText } from "../encode.ts";
import type { EditedTable } from "../format.ts";
import { checkFileSize } from "../limits.ts";
import { textDocument, type TextDocument } from "./document.ts";
import { checkReadBack, headerRemedy } from "./read-back.ts";

/** The share of a long write that comes before reading it back. */
const SPLICING = 0.75;
/** Reading or encoding more characters than this is a step of its own, however few the edits. */
const LONG_TEXT = 5e6;

/** The file with the edits in it, read back. It is the same document if no byte changes. */
export function* writeText(
  document: TextDocument,
  edited: readonly EditedTable[],
): Steps<TextDocument> {
  const { decoded, parse } = document;
  const { text, current } = yield* (document.parsed.write ? writeAtOnce : writeInTurn)(
    document,
    edited,
  );
  if (text === decoded.text) return document;
  if (text.length > LONG_TEXT) yield 1;
  const bytes = encodeText(decoded, text);
  checkFileSize(decoded.path, bytes.length);
  return textDocument({ ...decoded, bytes, text }, parse, current);
}

function* writeAtOnce({ decoded, parsed, parse }: TextDocument, edited: readonly EditedTable[]) {
  const text = parsed.write?.(edited) ?? decoded.text;
  const current = text === decoded.text ? parsed : parse(text);
  for (const { revision } of edited) {
    const [old, found] = [parsed, current].map((each) => each.open(revision.source.part));
    const remedy = headerRemedy(old?.reading ?? parsed.reading, found?.reading ?? current.reading);
    yield* checkReadBack(decoded.path, revision, found?.table, current.tolerance, remedy);
  }
  return { text, current };
}

function* writeInTurn(document: TextDocument, edited: readonly EditedTable[]) {
  const { decoded, parsed, parse } = document;
  const { path } = decoded;
  for (const { revision } of edited) refuseOverlap(path, revision, edited);
  let text = parsed.writeShared?.(edited) ?? decoded.text;
  let current = text === decoded.text ? parsed : parse(text);
  // A nested array goes first, while its parent's rows are still where it knows them.
  const depth = ({ revision }: EditedTable) => revision.source.part.length;
  const deepestFirst = edited.toSorted((one, other) => depth(other) - depth(one));
  for (const { revision: original, ...rest } of deepestFirst) {
    const { part } = original.source;
    const target = current.open(part) ?? fail({ file: path }, `the file has no table "${part}".`);
    const settled = document.settle(original);
    const revision = rebase(
      parsed.tolerance.blanksAlike ? settled : withColumnsKept(settled, target.typed),
      target.table,
    );
    const spliced = yield* withProgressRange(0, SPLICING, target.write!({ ...rest, revision }));
    if (spliced.length > LONG_TEXT) yield SPLICING;
    if (spliced !== text) [text, current] = [spliced, parse(spliced)];
    const remedy = headerRemedy(parsed.reading, current.reading);
    const check = checkReadBack(
      path,
      revision,
      current.open(part)?.table,
      current.tolerance,
      remedy,
    );
    yield* withProgressRange(SPLICING, 1, check);
  }
  return { text, current };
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

/**
 * Records have a column only where one has the field. So a new and empty column starts with a null,
 * and one whose last value was cleared keeps a null in its place.
 */
export function withColumnsKept(revision: Revision, declared?: ReadonlySet<string>): Revision {
  const { rows } = revision;
  const columns = revision.columns.map((column) => {
    const [cleared] = column.entries.keys();
    const row = column.id < 0 ? rows[0] : cleared;
    const isKept =
      row === undefined ||
      declared?.has(column.name) ||
      rows.some((id) => entryOf(revision, id, column) !== undefined);
    return isKept ? column : { ...column, entries: new Map(column.entries).set(row, null) };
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
