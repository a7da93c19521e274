import { cellEdit, configEdit, invert, saveProject } from "../../../../src/library/index.ts";
import { withEditsFolded } from "../../../../src/core/project/sync/fold-edits.ts";
import { mergeEdits } from "../../../../src/core/project/sync/merge.ts";
import { readFolder } from "../../../../src/core/project/folder/read-folder.ts";
import { rebase } from "../../../../src/core/project/sync/rebase.ts";
import { newId } from "../../../../src/core/table/edit.ts";
import { entryOf, rowState } from "../../../../src/core/table/revision.ts";
import { projectOf, textOf } from "../../support/projects.ts";

export async function sessionOn(files, config) {
  return Object.assign(new Session(), await projectOf(files, config));
}

export function entriesOf(project, table) {
  const revision = project.revision(table);
  return [
    revision.columns.map(({ name }) => name),
    ...Array.from(revision.rows, (row) =>
      revision.columns.map((column) => entryOf(revision, row, column) ?? ""),
    ),
  ];
}

/** A designer at work on a folder in memory, with the undo history that the app keeps. */
class Session {
  folder;
  project;
  past = [];
  future = [];
  conflicts = [];
  absorbed = [];

  commit(...edits) {
    this.project = this.project.apply(edits);
    this.past.push(edits);
    this.future = [];
    return this;
  }

  set(table, row, column, value) {
    return this.commit(cellEdit(this.project, { table, row, column }, value));
  }

  configure(path, value) {
    return this.commit(configEdit(this.project, path, value));
  }

  addRow(table, index, cells) {
    const after = [{ id: newId(), index, cells: Object.entries(cells) }];
    return this.commit({ kind: "rows", table, before: [], after });
  }

  /** With nowhere to go, the row is removed. */
  moveRow(table, from, to) {
    const state = rowState(this.project.revision(table), from);
    const after = to === undefined ? [] : [{ ...state, index: to }];
    return this.commit({ kind: "rows", table, before: [state], after });
  }

  /** Adds a column if there is no `name`, and removes it if there is no `change`. */
  changeColumn(table, name, change) {
    const revision = this.project.revision(table);
    const index = revision.columns.findIndex((column) => column.name === name);
    const column = revision.columns[index];
    const cellsOf = () => Array.from(revision.rows, (row) => [row, entryOf(revision, row, column)]);
    const before = column && { id: column.id, name, index, cells: change ? undefined : cellsOf() };
    const after = change && { id: column?.id ?? newId(), name, index, ...change };
    return this.commit({ kind: "column", table, before, after });
  }

  undo() {
    this.future.unshift(invert(this.replay(invert(this.past.pop()))));
    return this;
  }

  redo() {
    this.past.push(this.replay(this.future.shift()));
    return this;
  }

  replay(step) {
    const edits = withEditsFolded(this.project, step);
    this.project = this.project.apply(edits);
    return edits;
  }

  undoAll() {
    while (this.past.length > 0) this.undo();
    return this;
  }

  async save() {
    const saved = await saveProject(this.project, this.folder);
    this.moveTo(saved);
    return saved;
  }

  /** Another program writes these files, or removes those with no text. */
  async outside(files) {
    for (const [path, text] of Object.entries(files)) {
      if (text === undefined) this.folder.files.delete(path);
      else this.folder.files.set(path, new TextEncoder().encode(text));
    }
    const found = await readFolder(this.folder, this.project.saved.files);
    const waiting = this.conflicts.map(({ edit }) => edit);
    this.moveTo(rebase(this.project, found, waiting, this.absorbed));
  }

  overrule() {
    const stored = this.conflicts.map(({ edit }) => edit);
    const { edits, conflicts } = mergeEdits(this.project, stored, { overrule: true });
    this.conflicts = conflicts;
    return this.commit(...edits);
  }

  text(path) {
    return textOf(this.folder, path);
  }

  async saveAll() {
    const { problems } = await this.save();
    if (problems.length > 0) throw new Error(problems[0].message);
  }

  async savedText(path) {
    await this.saveAll();
    return this.text(path);
  }

  moveTo({ project, conflicts, absorbed, renumber }) {
    const future = renumber([...this.past, ...this.future], this.past.length);
    const past = future.splice(0, this.past.length);
    Object.assign(this, { project, conflicts, absorbed, past, future });
  }
}
