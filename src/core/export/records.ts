import { bindingOf } from "../project/bindings.ts";
import { openDocument } from "../project/documents.ts";
import type { Project } from "../project/project.ts";
import type { JsonPath, Problem } from "../table/problem.ts";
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
  readonly step: string | number;
  readonly key: string;
  column?: Column;
  readonly fields: Map<string | number, Field>;
}

/** Where a table's columns stand in the records of its JSON file, and the arrays in those. */
function nestingOf(project: Project, { name, kind }: Table) {
  const binding = kind === "table" ? bindingOf(project, name) : undefined;
  if (!binding) return undefined;
  const document = openDocument(binding.origin);
  const { part } = project.revision(name).source;
  const paths = document.fieldPaths?.(part);
  return paths && { paths, part, document };
}

/** Writes a row as one record, with a JSON file's nested fields nested again. */
export function recordWriter(
  project: Project,
  table: Table,
  notation: Notation,
  read: (column: Column, row: number) => Plain,
): (row: number) => string {
  const paths = nestingOf(project, table)?.paths;
  const root: Field["fields"] = new Map();
  for (const column of table.columns) {
    const path = paths?.get(column.name) ?? [];
    let [fields, field]: [Field["fields"], Field?] = [root];
    for (const step of path.length > 1 ? path.with(0, String(path[0])) : [column.name]) {
      field = fields.get(step) ?? { step, key: notation.key(String(step)), fields: new Map() };
      fields.set(step, field);
      fields = field.fields;
    }
    field!.column = column;
  }
  const blank = notation.literal(null);

  function write({ column, fields }: Field, row: number): string | undefined {
    const value = column ? read(column, row) : null;
    if (value !== null) return notation.literal(value);
    const entries: string[] = [];
    const items: (string | undefined)[] = [];
    for (const field of fields.values()) {
      const text = write(field, row);
      if (text === undefined) continue;
      entries.push(field.key + text);
      if (typeof field.step === "number") items[field.step] = text;
    }
    if (entries.length === 0) return undefined;
    const isList = Object.keys(items).length === entries.length;
    return isList
      ? notation.list(Array.from(items, (item) => item ?? blank))
      : `{ ${entries.join(", ")} }`;
  }

  const outermost = [...root.values()];
  return (row) => {
    let entries = "";
    for (const field of outermost) {
      const text = write(field, row);
      if (text !== undefined || notation.keepsBlanks)
        entries += (entries && ", ") + field.key + (text ?? blank);
    }
    return `{ ${entries} }`;
  };
}

/** Says which arrays of a JSON table no export has, because they are too long to be columns. */
export function longArrayNotes(project: Project, table: Table): Problem[] {
  const nesting = nestingOf(project, table);
  if (!nesting) return [];
  const { paths, part, document } = nesting;
  const partAt = (path: JsonPath) =>
    [part, ...path.filter((step) => typeof step === "string")].filter(Boolean).join(".");
  const arraysAlong = (path: JsonPath) =>
    path.flatMap((step, index) => (typeof step === "number" ? partAt(path.slice(0, index)) : []));
  const held = new Set([...paths.values()].flatMap(arraysAlong));
  const listed = new Set(project.config.tables.map(({ value }) => value?.part));
  const absent = document
    .nestedParts()
    .filter((array) => (part === "" || array.startsWith(`${part}.`)) && !held.has(array));
  return absent
    .filter((array) => !listed.has(array) && !absent.some((outer) => array.startsWith(`${outer}.`)))
    .map((array) => ({
      place: { table: table.name },
      message: `its array ${array} is too long to be columns, and is left out. Open it as a table of its own to export it.`,
    }));
}
