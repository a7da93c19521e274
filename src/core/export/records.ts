import { isJsonPath } from "../formats/read.ts";
import { bindingOf } from "../project/bindings.ts";
import type { Project } from "../project/project.ts";
import type { Column, Table } from "../table/table.ts";
import type { Plain } from "../table/value.ts";

/** How a language writes data. */
export interface Notation {
  literal(value: Plain): string;
  /** What goes before a field's value. */
  key(name: string): string;
  list(items: readonly string[]): string;
  /** Whether a row names its blank fields. Nested ones never do. */
  readonly keepsBlanks: boolean;
}

interface Field {
  readonly key: string;
  /** Its place in a list, if its name is a number. */
  readonly position: number;
  column?: Column;
  readonly fields: Map<string, Field>;
}

/** Writes a row as one record, with a JSON file's nested fields nested again. */
export function recordWriter(
  project: Project,
  table: Table,
  notation: Notation,
  read: (column: Column, row: number) => Plain,
): (row: number) => string {
  const root = new Map<string, Field>();
  for (const column of table.columns) {
    let [fields, field]: [Map<string, Field>, Field?] = [root];
    for (const step of isNested(project, table, column) ? column.name.split(".") : [column.name]) {
      const position = /^(0|[1-9]\d?)$/.test(step) ? Number(step) : -1;
      field = fields.get(step) ?? { key: notation.key(step), position, fields: new Map() };
      fields.set(step, field);
      fields = field.fields;
    }
    field!.column = column;
  }
  const blank = notation.literal(null);
  const recordOf = (entries: readonly string[]) => `{ ${entries.join(", ")} }`;

  function write({ column, fields }: Field, row: number): string | undefined {
    const value = column ? read(column, row) : null;
    if (value !== null) return notation.literal(value);
    if (fields.size === 0) return undefined;
    const filled = [...fields.values()].flatMap((field) => {
      const text = write(field, row);
      return text === undefined ? [] : [{ ...field, text }];
    });
    if (filled.length === 0) return undefined;
    if (!fields.has("0") || filled.some(({ position }) => position < 0))
      return recordOf(filled.map(({ key, text }) => key + text));
    const items: (string | undefined)[] = [];
    for (const { position, text } of filled) items[position] = text;
    return notation.list(Array.from(items, (item) => item ?? blank));
  }

  return (row) => {
    const entries: string[] = [];
    for (const field of root.values()) {
      const text = write(field, row);
      if (text !== undefined || notation.keepsBlanks) entries.push(field.key + (text ?? blank));
    }
    return recordOf(entries);
  };
}

/** A dot in a name means nesting only in a JSON file, and only if no property has that very name. */
function isNested(project: Project, table: Table, { name, origin }: Column): boolean {
  if (origin !== "file" || !name.includes(".")) return false;
  const file = bindingOf(project, table.name)?.origin.files[0];
  if (!file || !isJsonPath(file.path)) return false;
  const { source } = project.revision(table.name);
  const column = source.columns.findIndex((candidate) => candidate.name === name);
  for (let row = 0; column >= 0 && row < source.rowCount; row++) {
    if (source.entry(row, column) !== undefined)
      return !source.rowText(row).includes(JSON.stringify(name));
  }
  return true;
}
