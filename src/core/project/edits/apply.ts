import {
  type ConfigEdit,
  type Edit,
  editLock,
  fail,
  Failure,
  type FileEdit,
  groupBy,
  indexOfRow,
  pristine,
  revise,
  type Revision,
  runsOf,
  sameJson,
  type TableEdit,
} from "../../table/index.ts";
import {
  CONFIG_FILE,
  editConfigText,
  EMPTY_CONFIG,
  independentBatches,
  jsonAt,
  readConfig,
} from "../config/index.ts";
import { hashOf, isProjectPath, loadedFile } from "../folder/index.ts";
import { peek, type Project } from "../state/index.ts";
import {
  bindingOf,
  fileNamerOf,
  fileRevisionOf,
  listedTables,
  openDocument,
  sourceOf,
  withArrayTables,
} from "../tables/index.ts";

/** Applies edits in order, all or none. Each run of table edits copies a column at most once. */
export function applyEdits(start: Project, edits: readonly Edit[]): Project {
  let project = start;
  const replace = (next: Project) => {
    expectEditsKept(project, next);
    project = next;
  };
  for (const run of runsOf(edits, (edit) => ("table" in edit ? "table" : edit.kind))) {
    const inTables = run.filter((edit) => "table" in edit);
    for (const [table, batch] of groupBy(inTables, (edit) => edit.table))
      project = editTable(project, table, batch);
    for (const edit of run) if (edit.kind === "file") replace(editFile(project, edit));
    const batches = independentBatches(run.filter((edit) => edit.kind === "config"));
    for (const [index, batch] of batches.entries())
      replace(editConfig(project, batch, batches[index - 1]?.at(-1)));
  }
  return project;
}

function editTable(project: Project, table: string, shown: readonly TableEdit[]): Project {
  const current = fileRevisionOf(project, table);
  const edits = shown.map(fileNamerOf(project, table));
  for (const edit of edits) {
    const lock = editLock(current, edit);
    if (!lock) continue;
    const isCell = edit.kind === "cell";
    fail(
      isCell ? { table, row: indexOfRow(current, edit.row), column: edit.column } : { table },
      lock,
    );
  }
  const document = openDocument(project, bindingOf(project, table)!.origin);
  const revision = document.settle(revise(current, edits), current);
  const revisions = new Map(project.revisions).set(current.source, revision);
  const sources = [...new Set([...document.tables, current.source])];
  const tablesIn = (all: Project["revisions"]) =>
    sources.map((each) => all.get(each) ?? pristine(each));
  const followers =
    document.kind === "text"
      ? document.parsed.settle?.(tablesIn(revisions), tablesIn(project.revisions))
      : undefined;
  for (const settled of [revision, ...(followers ?? [])]) {
    if (settled === pristine(settled.source)) revisions.delete(settled.source);
    else revisions.set(settled.source, settled);
  }
  return project.with({ revisions });
}

function editConfig(project: Project, batch: readonly ConfigEdit[], previous?: Edit): Project {
  if (project.config.unreadable) throw new Failure([project.config.unreadable]);
  const configText = editConfigText(project.configText ?? EMPTY_CONFIG, batch, previous);
  const config = readConfig(configText);
  if (config.unreadable)
    fail({ config: batch[0]!.path }, "this edit would leave the file unreadable.");
  if (!sameJson(jsonAt(config.json, ["models"]), jsonAt(project.config.json, ["models"])))
    fail({ config: ["models"] }, "this says which code runs, so only a text editor may change it.");
  const { saved } = project;
  const savedJson =
    saved.configText === undefined ? readConfig(EMPTY_CONFIG).json : saved.config.json;
  return project.with(
    sameJson(sectionsOf(config.json), sectionsOf(savedJson))
      ? { configText: saved.configText, config: saved.config }
      : { configText, config },
  );
}

/** The order of the sections means nothing, and is no change. */
function sectionsOf(json: unknown) {
  return Object.entries(json ?? {}).sort(([one], [other]) => (one < other ? -1 : 1));
}

function editFile(project: Project, { path, before, after }: FileEdit): Project {
  const { formats } = project.runtime;
  // A link can bring such an edit, so it must not make a file that could be code or a tool's settings.
  if (!isProjectPath(path, formats) || path === CONFIG_FILE || formats.isSearched(path))
    fail({ file: path }, "a table file cannot have this path.");
  const hashOfText = (text: string | undefined) =>
    text === undefined ? undefined : hashOf(new TextEncoder().encode(text));
  const existing = project.files.get(path);
  if (existing && (!existing.bytes || hashOf(existing.bytes) !== hashOfText(before))) {
    const state = before === undefined ? "already exists" : "has changed since it was made";
    fail({ file: path }, `this file ${state}.`);
  }

  const files = new Map(project.files);
  const saved = project.saved.files.get(path);
  if (after === undefined) files.delete(path);
  else if (saved?.bytes && hashOf(saved.bytes) === hashOfText(after)) files.set(path, saved);
  else files.set(path, loadedFile(path, new TextEncoder().encode(after)));
  const savedFiles = project.saved.files;
  const isSaved =
    files.size === savedFiles.size &&
    [...files].every(([key, file]) => savedFiles.get(key) === file);
  return project.with({ files: isSaved ? savedFiles : files });
}

/** The tables that have edits, by name. Their columns have the names that their files give them. */
export function editedTables(project: Project): Map<string, Revision> {
  const edited = new Map<string, Revision>();
  const left = new Map(project.revisions);
  for (const binding of left.size > 0 ? withArrayTables(project, listedTables(project)) : []) {
    // A file that is not loaded can have no edits, so there is nothing to wait for.
    const source = peek(() => sourceOf(project, binding));
    const revision = source && left.get(source);
    if (!revision) continue;
    edited.set(binding.name, revision);
    left.delete(revision.source);
    if (left.size === 0) break;
  }
  return edited;
}

/** Edits belong to one reading of a file, and would vanish if it were read another way. */
function expectEditsKept(before: Project, after: Project): void {
  const kept = new Set(editedTables(after).values());
  for (const [table, revision] of editedTables(before)) {
    if (!kept.has(revision))
      fail({ table }, "this table has unsaved edits. Save or revert them first.");
  }
}
