import type { Document } from "../formats/document.ts";
import { JsonTree } from "../formats/json/tree.ts";
import { editedTables } from "../project/apply.ts";
import { bindingOf, bindingsOf } from "../project/bindings.ts";
import { openDocument } from "../project/documents.ts";
import type { Project } from "../project/project.ts";
import type { JsonPath, Problem } from "../table/problem.ts";
import type { Table } from "../table/table.ts";

/** A place in the records where there are arrays or objects. */
export interface Container {
  readonly path: JsonPath;
  /** Whether its arrays are too long to be columns. */
  readonly isLong: boolean;
}

/** What a table's JSON file knows of it, and its columns do not. */
export interface Nesting {
  /** Where each column stands in a record. */
  readonly paths: ReadonlyMap<string, JsonPath>;
  readonly containers: readonly Container[];
  /** A row as it was saved or, for a copy, as its original was. */
  readonly savedRow: (row: number) => JsonTree | undefined;
}

export function nestingOf(project: Project, { name, kind }: Table): Nesting | undefined {
  const binding = kind === "table" ? bindingOf(project, name) : undefined;
  if (!binding) return undefined;
  const document = openDocument(binding.origin);
  const revision = project.revision(name);
  const paths = document.fieldPaths?.(revision.source.part);
  if (!paths) return undefined;
  let latest: { row: number; tree: JsonTree | undefined } | undefined;
  function savedRow(row: number) {
    if (latest?.row !== row) {
      const id = revision.rows[row]!;
      const text = id < 0 ? revision.templates.get(id) : revision.source.rowText(id);
      latest = { row, tree: text === undefined ? undefined : new JsonTree(name, text) };
    }
    return latest.tree;
  }
  return { paths, containers: containersOf(document, revision.source.part), savedRow };
}

function containersOf(document: Document, part: string): Container[] {
  const found = new Map<string, Container>();
  for (const { parsed } of document.kind === "text" ? [document] : document.entities) {
    const placement = parsed.open(part)?.placement;
    if (placement?.format !== "json") return [];
    const [, ...shapes] = placement.saved.root.all();
    for (const { path, isLong, count, nulls, strings, literals } of shapes) {
      const key = JSON.stringify(path);
      if (count > nulls + strings + literals && !found.get(key)?.isLong)
        found.set(key, { path, isLong });
    }
  }
  return [...found.values()];
}

/** Where an export lacks a table's long arrays or, if it is nested, lacks the edits to them. */
export function longArrayNotes(project: Project, table: Table, isNested: boolean): Problem[] {
  const long = nestingOf(project, table)?.containers.filter(({ isLong }) => isLong) ?? [];
  const arrays = long.map(({ path }) => path.filter((step) => typeof step === "string").join("."));
  return [...new Set(arrays)].flatMap((array) => {
    const part = [project.revision(table.name).source.part, array].filter(Boolean).join(".");
    const file = bindingOf(project, table.name)?.origin.path;
    const own = bindingsOf(project).find((each) => each.origin.path === file && each.part === part);
    const note = (message: string) => [{ place: { table: table.name }, message }];
    if (isNested && own && editedTables(project).has(own.name))
      return note(`its array ${array} is as it was saved. Save to include the edits to it.`);
    if (isNested || own) return [];
    return note(
      `its array ${array} is too long to be columns, and is left out. Open it as a table of its own, or export Lua or JSON.`,
    );
  });
}
