import type { Document, EditedTable } from "../formats/document.ts";
import { setJsonPath } from "../formats/json-path.ts";
import { decodeText } from "../formats/text.ts";
import type { Problem } from "../table/problem.ts";
import { editedTables } from "./apply.ts";
import { bindingOf } from "./bindings.ts";
import { openDocument, type Origin, remember } from "./documents.ts";
import { storedType } from "./file-table.ts";
import { attempt } from "./outcome.ts";
import type { Project } from "./project.ts";
import { CONFIG_FILE } from "./schema/workbench.ts";

/** The files that saving would change, and which tables they hold. */
export interface Writes {
  /** By path. No bytes removes the file. */
  readonly files: ReadonlyMap<string, Uint8Array | undefined>;
  /** For each table whose edits are in `files`, the paths that hold them. */
  readonly tables: ReadonlyMap<string, readonly string[]>;
  /** Why other tables' edits cannot be written. */
  readonly problems: readonly Problem[];
}

export function writesOf(project: Project): Writes {
  const { saved } = project;
  const files = new Map<string, Uint8Array | undefined>();
  const tables = new Map<string, readonly string[]>();
  const problems: Problem[] = [];
  for (const path of new Set([...saved.files.keys(), ...project.files.keys()])) {
    const file = project.files.get(path);
    if (file !== saved.files.get(path)) files.set(path, file?.bytes);
  }

  let { configText } = project;
  for (const [document, { origin, names, edited }] of editedDocuments(project)) {
    const outcome = attempt(() => document.write(edited));
    if (outcome.status === "failed") problems.push(...outcome.problems);
    if (outcome.status !== "ready") continue;
    const written = outcome.value.files;
    const [first] = written;
    if (origin.kind === "inline" && first) {
      const rows = new TextDecoder().decode(first.bytes);
      configText = setJsonPath(configText ?? "", ["tables", names[0]!, "rows"], rows, {
        insert: false,
      });
    } else {
      for (const { path, bytes } of written) files.set(path, bytes);
    }
    if (origin.kind === "file" && first?.bytes)
      remember(origin, [{ path: first.path, bytes: first.bytes }], outcome.value.document);
    for (const name of names)
      tables.set(
        name,
        written.map(({ path }) => (origin.kind === "inline" ? CONFIG_FILE : path)),
      );
  }

  if (configText !== undefined && configText !== saved.configText) {
    const bytes = saved.files.get(CONFIG_FILE)?.bytes ?? new Uint8Array();
    files.set(CONFIG_FILE, decodeText({ path: CONFIG_FILE, bytes }).encode(configText));
  }
  return { files, tables, problems };
}

/** Tables that share a file are written together. */
function editedDocuments(project: Project) {
  const documents = new Map<Document, { origin: Origin; names: string[]; edited: EditedTable[] }>();
  for (const [name, revision] of editedTables(project)) {
    const { origin } = bindingOf(project, name)!;
    const document = openDocument(origin);
    const entry = documents.get(document) ?? { origin, names: [], edited: [] };
    entry.names.push(name);
    entry.edited.push({
      revision,
      types: revision.columns.map((column) => storedType(project, name, column.name)),
    });
    documents.set(document, entry);
  }
  return documents;
}
