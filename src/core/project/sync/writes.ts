import {
  decodeText,
  EmptyPlaceholders,
  encodeText,
  setJsonPath,
  type TableToSave,
  type TextDocument,
  writeDocument,
} from "../../formats/index.ts";
import {
  type ColumnType,
  Failure,
  finished,
  getOrMake,
  groupBy,
  type JsonPath,
  orFailureInSteps,
  type Problem,
  type SourceTable,
  type Steps,
  withProgressRange,
} from "../../table/index.ts";
import { CONFIG_FILE } from "../config/index.ts";
import { changedPaths, editedTables } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import {
  bindingOf,
  bindingsOf,
  declaredType,
  fileRevisionOf,
  inlineFile,
  openDocument,
  type Origin,
  rememberDocument,
  storedType,
} from "../tables/index.ts";

/** The files that saving would change, and which tables they hold. */
export interface Writes {
  /** By path. No bytes removes the file. */
  readonly files: ReadonlyMap<string, Uint8Array | undefined>;
  /** For each table whose edits are in `files`, the paths that hold them. */
  readonly tables: ReadonlyMap<string, readonly string[]>;
  /** For each such table of like files, the paths of all its rows once they are written. */
  readonly families: ReadonlyMap<string, readonly string[]>;
  /** Why other tables' edits cannot be written. */
  readonly problems: readonly Problem[];
}

export function writesOf(project: Project, edited?: readonly string[]): Writes {
  return finished(writesInSteps(project, edited));
}

export function* writesInSteps(
  project: Project,
  edited: readonly string[] = [...editedTables(project).keys()],
): Steps<Writes> {
  const { saved } = project;
  const files = new Map(
    changedPaths(project).map((path) => [path, project.files.get(path)?.bytes]),
  );
  const tables = new Map<string, readonly string[]>();
  const families = new Map<string, readonly string[]>();
  const problems: Problem[] = [];

  let { configText } = project;
  const originOf = (table: string) => bindingOf(project, table)!.origin;
  const documentOf = (table: string) => openDocument(project, originOf(table));
  // Tables that share a file are written together.
  const groups = [...groupBy(edited, documentOf)];
  for (const [done, [document, names]] of groups.entries()) {
    const origin = originOf(names[0]!);
    const toSave = names.map((name) => tableToSave(project, name, origin));
    const steps = orFailureInSteps(writeDocument(document, toSave));
    const result = yield* withProgressRange(
      done / groups.length,
      (done + 1) / groups.length,
      steps,
    );
    if (result instanceof Failure) {
      problems.push(...result.problems);
      continue;
    }
    const { files: written, document: readBack } = result;
    const own = new Set(origin.files.map(({ path }) => path));
    const isAnothers = ({ path }: { path: string }) =>
      !own.has(path) && project.files.has(path) && project.runtime.formats.isTablePath(path);
    const clash = written.find(isAnothers);
    if (clash) {
      const message = `a row of ${names[0]} would replace this file, which is not one of its own. Rename the row.`;
      problems.push({ place: { file: clash.path }, message });
      continue;
    }
    const [first] = written;
    if (origin.kind === "inline" && first) {
      const [path, rows] = [["tables", names[0]!, "rows"], new TextDecoder().decode(first.bytes)];
      configText = setJsonPath(configText ?? "", path, rows, { insert: false });
      rememberDocument(project, origin, [inlineFile(project, names[0]!, rows).bytes!], readBack);
    } else {
      for (const { path, bytes } of written) files.set(path, bytes);
    }
    if (origin.kind === "file" && first?.bytes)
      rememberDocument(project, origin, [first.bytes], readBack);
    const paths = written.map(({ path }) => (origin.kind === "inline" ? CONFIG_FILE : path));
    for (const name of names) tables.set(name, paths);
    if (readBack.kind === "entities" && origin.reading.like !== undefined) {
      const owner = bindingsOf(project).find((each) => each.origin === origin)?.name ?? names[0]!;
      families.set(
        owner,
        readBack.entities.map(({ decoded }) => decoded.path),
      );
    }
  }

  if (configText !== undefined && configText !== saved.configText) {
    const bytes = saved.files.get(CONFIG_FILE)?.bytes ?? new Uint8Array();
    files.set(CONFIG_FILE, encodeText(decodeText({ path: CONFIG_FILE, bytes }), configText));
  }
  return { files, tables, families, problems };
}

/** What a table of records has shown at this and every earlier save. */
interface SaveHistory {
  /**
   * Undo can bring back `armor.cut` when no record has it any more, or a number to a column whose
   * only value has become a word.
   */
  readonly fields: Map<string, { readonly path: JsonPath; readonly type: ColumnType }>;
  readonly placeholders: EmptyPlaceholders;
  readonly lastWritten: Map<string, TextDocument>;
}

const historiesByTable = () => new Map<string, SaveHistory>();

function historyOf(project: Project, origin: Origin, source: SourceTable): SaveHistory {
  const histories = project.runtime.shared(historiesByTable);
  const history = getOrMake(histories, `${origin.path}\0${source.part}`, () => ({
    fields: new Map(),
    placeholders: new EmptyPlaceholders(),
    lastWritten: new Map(),
  }));
  const { fields } = history;
  const paths = openDocument(project, origin).fieldPaths?.(source.part);
  for (const { name, type } of source.columns) {
    const path = paths?.get(name);
    if (path)
      fields.set(name, { path, type: type === "text" ? (fields.get(name)?.type ?? type) : type });
  }
  return history;
}

function tableToSave(project: Project, name: string, origin: Origin): TableToSave {
  const revision = fileRevisionOf(project, name);
  const { fields, ...history } = historyOf(project, origin, revision.source);
  const types = revision.columns.map((column) => {
    const type = storedType(project, name, column.name);
    const isInferredText = type === "text" && !declaredType(project, name, column.name);
    return isInferredText ? (fields.get(column.name)?.type ?? type) : type;
  });
  const fieldPaths = new Map([...fields].map(([column, { path }]) => [column, path]));
  return { revision, types, fieldPaths, ...history };
}
