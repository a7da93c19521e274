import {
  entryOf,
  fail,
  finished,
  groupBy,
  indexOfRow,
  pristine,
  type Revision,
  type RowId,
  type Steps,
} from "../../table/index.ts";
import { sidecarOf } from "../asset.ts";
import { encodeText } from "../encode.ts";
import { foldPath, isPortablePath } from "../file-names.ts";
import { editedRows, keptColumn, mapRowsInSteps, unedited } from "../revised.ts";
import type { EntityDocument, TableToSave, TextDocument, Written } from "./document.ts";
import { entityDocument, globMatcher, pathSplitter } from "./entity-files.ts";
import { isInArrays } from "./entity-items.ts";
import { writeVersion } from "./first-version.ts";
import { originalRows, recordEdit, recordOf } from "./record-edit.ts";
import { withColumnsKept } from "./write-text.ts";

/** Writes each row's edits to its own file, and adds, renames or removes files as the rows say. */
export function* writeEntities(
  document: EntityDocument,
  tables: readonly TableToSave[],
): Steps<Written> {
  const { glob, entities, read, longArrays } = document;
  const edited: TableToSave =
    tables.find(({ revision }) => revision.source.part === "") ?? unedited(document.tables[0]!);
  const { types, placeholders, lastWritten, fieldPaths = document.fieldPaths("") } = edited;
  const itemEdits = tables.flatMap(
    (each) => document.items(each.revision.source.part)?.byFile(each) ?? [],
  );
  const itemEditsOf = groupBy(itemEdits, ({ file }) => file);
  const isAssets = entities[0]!.parsed.asset !== undefined;
  const revision = isAssets ? edited.revision : withColumnsKept(edited.revision);
  const originals = originalRows(revision);
  const paths = revisedPaths(document, revision, originals, lastWritten);
  const files = new Map<string, Uint8Array | undefined>();

  /** An asset takes its sidecar along. `seed` makes it a copy, with an id of its own. */
  function placed(from: TextDocument, path: string, seed?: string): TextDocument {
    const { text, sidecar } = from.parsed.asset?.at(path, seed) ?? { text: from.decoded.text };
    if (sidecar) files.set(sidecarOf(path), sidecar);
    const { decoded } = from;
    return read({ path, bytes: text === decoded.text ? decoded.bytes : encodeText(decoded, text) });
  }

  /** A new file starts as the one that it copies, or else as the first, for its style. */
  function newFile(path: string, template: string | undefined, original: number): TextDocument {
    const removed = lastWritten?.get(path);
    // An undo brings an asset back with its id, so that references to it hold again.
    if (isAssets && removed && removed.decoded.text === template) return placed(removed, path);
    const { decoded } = entities[0]!;
    const bytes = template === undefined ? decoded.bytes : encodeText(decoded, template);
    const from = entities[original] ?? read({ path, bytes });
    return placed(from, path, [path, ...paths, template].join("\0"));
  }

  const touched = editedRows(revision);
  const { columns } = pristine(revision.source);
  const isReshaped =
    revision.columns.length !== columns.length ||
    revision.columns.some(({ id, name }, at) => id !== at || name !== columns[at]!.name);
  const isEdited = (row: RowId) => isReshaped || touched.has(row) || itemEditsOf.has(row);
  const rewritten = yield* mapRowsInSteps(revision, isEdited, (row, index) => {
    const [path, entity] = [paths[index]!, entities[row]];
    const saved = entity && latest(entity, lastWritten?.get(path));
    const stays = saved?.decoded.path === path;
    const moved = saved && (stays ? saved : placed(saved, path));
    const base = moved ?? newFile(path, revision.templates.get(row), originals[index]!);
    const own = recordEdit(recordOf(base), revision, types, row, (name) =>
      isInArrays(name, longArrays),
    );
    const items = (itemEditsOf.get(row) ?? []).map(({ edit }) => {
      const source = base.table(edit.revision.source.part)!;
      return { ...edit, revision: { ...edit.revision, source } };
    });
    const isOwnEdited = isReshaped || touched.has(row);
    const edits = isOwnEdited ? [{ ...own, fieldPaths, placeholders }, ...items] : items;
    const result = finished(writeVersion(base, edits));
    if (result === saved) return saved;
    files.set(path, result.decoded.bytes);
    lastWritten?.set(path, result);
    return result;
  });

  const written = Array.from(revision.rows, (row, index) => rewritten[index] ?? entities[row]!);
  const kept = new Set(paths);
  for (const [row, entity] of entities.entries()) {
    const { path } = entity.decoded;
    if (kept.has(path)) continue;
    files.set(path, undefined);
    if (entity.parsed.asset?.at(path).sidecar) files.set(sidecarOf(path), undefined);
    // A file that has only moved still uses its id.
    if (indexOfRow(revision, row) < 0) lastWritten?.set(path, entity);
    else lastWritten?.delete(path);
  }
  const readBack = entityDocument(glob, written, read, longArrays.length > 0);
  if (isAssets) refuseLostFields(revision, readBack);
  return { files: Array.from(files, ([path, bytes]) => ({ path, bytes })), document: readBack };
}

/** A cleared field leaves its file. Where only the engine could add it again, undo could not either. */
function refuseLostFields(revision: Revision, { tables: [table], entities }: EntityDocument): void {
  for (const { id, name, entries } of revision.columns) {
    const column = table!.columns.findIndex((each) => each.name === name);
    for (const [row, entry] of id < 0 || column < 0 ? [] : entries) {
      const index = indexOfRow(revision, row);
      if (row < 0 || entry !== undefined || !table!.cellNote?.(index, column)?.isLocked) continue;
      const message = `not saved, because ${name} would leave the file, and only the engine could put it back. Give it a value.`;
      fail({ file: entities[index]!.decoded.path }, message);
    }
  }
}

/** A file as we last wrote it knows its first version, and serves while nothing else has changed. */
function latest(entity: TextDocument, last: TextDocument | undefined): TextDocument {
  const isSame =
    last?.decoded.path === entity.decoded.path &&
    last.decoded.bytes === entity.decoded.bytes &&
    last.parsed.asset?.companions === entity.parsed.asset?.companions;
  return isSame ? last : entity;
}

/** A row's key is the end of its path. What comes before that is as in the row that it is or copies. */
function revisedPaths(
  { glob, entities }: EntityDocument,
  revision: Revision,
  originals: readonly number[],
  lastWritten: TableToSave["lastWritten"],
): string[] {
  const { source } = revision;
  const split = pathSplitter(glob);
  const column = keptColumn(glob, revision, 0, "names the files");
  const keyName = column.name;
  const refuse = (index: number, fault: string) =>
    fail({ file: glob }, `row ${index + 1} ${fault}`);
  const matches = globMatcher(glob);
  const savedKeys = new Map<string, string>();
  for (let row = 0; row < source.rowCount; row++) {
    const key = source.entry(row, 0)!;
    savedKeys.set(foldPath(key), key);
  }
  function pathOf(key: string, index: number): string {
    // A copy whose original has since changed goes beside the row above it.
    const own = originals[index]!;
    const original =
      own >= 0 ? own : (originals.findLast((row, at) => at < index && row >= 0) ?? 0);
    const { decoded, parsed } = entities[original]!;
    const name = source.entry(original, 0);
    const fixed = split(decoded.path);
    if (parsed.asset?.name !== name) return fixed.folder + key + fixed.ending;
    const ending = /\.\w+$/.exec(decoded.path)?.[0] ?? "";
    const template = revision.templates.get(revision.rows[index]!);
    const isBack = ({ decoded: { text, path } }: TextDocument) =>
      text === template && `/${path}`.endsWith(`/${key}${ending}`);
    const removed =
      template === undefined ? undefined : [...(lastWritten?.values() ?? [])].find(isBack);
    return (
      removed?.decoded.path ?? decoded.path.slice(0, -`${name}${ending}`.length) + key + ending
    );
  }

  const taken = new Set<string>();
  return Array.from(revision.rows, (row, index) => {
    const key = entryOf(revision, row, column) ?? "";
    const path = pathOf(key, index);
    const isNew = row < 0 || column.entries.has(row);
    if (
      isNew &&
      (/(^|\/)\.*$/.test(key) || !isPortablePath(key + split(path).ending) || !matches(path))
    )
      refuse(
        index,
        `needs a ${keyName} that can be the name of such a file, as "${source.entry(0, 0)}" is, and "${key}" cannot.`,
      );
    // Windows and macOS take names that differ only in letter case or the form of an accent for one file.
    const twin = savedKeys.get(foldPath(key)) ?? key;
    if (taken.has(key) || (isNew && twin !== key))
      refuse(index, `would be saved over the file of "${twin}". Give it another ${keyName}.`);
    taken.add(key);
    return path;
  });
}
