import { expect } from "vitest";
import { readDocument } from "../../../../src/core/formats/documents/read.ts";
import { writeDocument } from "../../../../src/core/formats/documents/write.ts";
import { newId } from "../../../../src/core/table/edit.ts";
import { revise } from "../../../../src/core/table/revise.ts";
import { entryOf, pristine, rowState, spellingOf } from "../../../../src/core/table/revision.ts";
import { valuesOf } from "../../../../src/core/table/vector.ts";
import { finished } from "../../../../src/core/table/steps.ts";

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

export function open(path, content, reading = {}, part) {
  const bytes = typeof content === "string" ? bytesOf(content) : content;
  return new OpenedFile(readDocument({ path, bytes }, reading), part, bytes);
}

/** One table of a document, edited as the project edits it. Rows count from 0. */
export class OpenedFile {
  edits = [];

  constructor(document, part, bytes) {
    this.document = document;
    this.savedBytes = bytes;
    this.table = part === undefined ? document.tables[0] : document.table(part);
    this.revision = this.table && pristine(this.table);
    this.addedTypes = new Map();
  }

  get names() {
    return this.table.columns.map(({ name }) => name);
  }

  get types() {
    return this.table.columns.map(({ type }) => type);
  }

  get rows() {
    const columns = this.table.columns.map((column) => valuesOf(column.values(column.type)));
    return Array.from({ length: this.table.rowCount }, (_, row) => columns.map((all) => all[row]));
  }

  get warnings() {
    return this.table.warnings.map(({ message }) => message).join("\n");
  }

  typeOf(column) {
    return this.table.columns[column.id]?.type ?? this.addedTypes.get(column.id);
  }

  apply(...edits) {
    this.edits.push(...edits);
    this.revision = revise(this.revision, edits);
    return this;
  }

  set(index, name, value) {
    const column = this.revision.columns.find((each) => each.name === name);
    const row = this.revision.rows[index];
    const before = entryOf(this.revision, row, column);
    const after = spellingOf(this.revision, column).spell(value, this.typeOf(column), before);
    return this.apply({ kind: "cell", row, column: name, before, after });
  }

  addRow(index, values) {
    this.apply({ kind: "rows", before: [], after: [{ id: newId(), index, cells: [] }] });
    for (const [name, value] of Object.entries(values)) this.set(index, name, value);
    return this;
  }

  copyRow(index) {
    const copy = { ...rowState(this.revision, index), id: newId(), index: index + 1 };
    return this.apply({ kind: "rows", before: [], after: [copy] });
  }

  removeRow(index) {
    return this.apply({ kind: "rows", before: [rowState(this.revision, index)], after: [] });
  }

  moveRow(from, index) {
    const row = rowState(this.revision, from);
    return this.apply({ kind: "rows", before: [row], after: [{ ...row, index }] });
  }

  addColumn(index, name, type = "text") {
    const id = newId();
    this.addedTypes.set(id, type);
    return this.apply({ kind: "column", before: undefined, after: { id, name, index } });
  }

  /** Renames or moves a column, or with no changes removes it. */
  changeColumn(name, changes) {
    const index = this.revision.columns.findIndex((column) => column.name === name);
    const column = this.revision.columns[index];
    const before = { id: column.id, name, index, cells: [...column.entries] };
    return this.apply({ kind: "column", before, after: changes && { ...before, ...changes } });
  }

  get edited() {
    const types = this.revision.columns.map((column) => this.typeOf(column));
    return { revision: this.revision, types };
  }

  write() {
    return finished(writeDocument(this.document, [this.edited]));
  }

  get bytes() {
    return this.write().files[0]?.bytes ?? this.savedBytes;
  }

  get text() {
    return textOf(this.bytes);
  }
}

/** A table's rows as objects, less their blank cells. */
export const recordsOf = ({ names, rows }) =>
  rows.map((row) =>
    Object.fromEntries(
      names.map((name, at) => [name, row[at]]).filter(([, value]) => value !== null),
    ),
  );

/** Matches a `Failure` that names this line and cause. */
export const refusal = (line, cause) =>
  expect.objectContaining({
    problems: [
      { place: { file: expect.any(String), line }, message: expect.stringMatching(cause) },
    ],
  });
