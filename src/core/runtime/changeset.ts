import {
  editedTables,
  type Project,
  type ProjectFile,
  readConfig,
  tableChanges,
} from "../project/index.ts";
import type { TableEdit } from "../table/index.ts";

/** All that a project has beyond its saved files, as plain data that another thread can be sent. */
export interface Changeset {
  /** By path. A file that is to be removed has nothing. */
  readonly files: readonly (readonly [string, ProjectFile | undefined])[];
  readonly configText: string | undefined;
  readonly edits: readonly TableEdit[];
}

export function changesetOf(project: Project): Changeset {
  const { files, saved, configText } = project;
  const paths = files === saved.files ? [] : new Set([...saved.files.keys(), ...files.keys()]);
  return {
    files: [...paths]
      .filter((path) => files.get(path) !== saved.files.get(path))
      .map((path) => [path, files.get(path)]),
    configText,
    edits: [...editedTables(project)].flatMap(([table, revision]) => tableChanges(table, revision)),
  };
}

/** The edits name rows by their place in these same files, so there is nothing to merge. */
export function withChangeset(
  saved: Project,
  { files: changed, configText, edits }: Changeset,
): Project {
  const files = new Map(changed.length > 0 ? saved.files : []);
  for (const [path, file] of changed) {
    if (file) files.set(path, file);
    else files.delete(path);
  }
  const config = configText === saved.configText ? saved.config : readConfig(configText);
  return saved
    .with({ files: changed.length > 0 ? files : saved.files, configText, config })
    .apply(edits);
}
