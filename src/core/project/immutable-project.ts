import { decodeText } from "../formats/text.ts";
import type { Model, Prepared } from "../model/model.ts";
import type { Edit } from "../table/edit.ts";
import { Failure, orFailure, type Problem } from "../table/problem.ts";
import type { Revision } from "../table/revision.ts";
import type { Catalog, Table } from "../table/table.ts";
import { applyEdits } from "./edits/apply.ts";
import { catalogOf } from "./catalog.ts";
import { type Config, readConfig } from "./config/config.ts";
import { directoryOf } from "./tables/directory.ts";
import { revisionOf } from "./tables/file-table.ts";
import { prepare } from "./studies/model-rules.ts";
import type { ProjectFile } from "./folder/read-folder.ts";
import { CONFIG_FILE } from "./config/workbench-schema.ts";
import type { Listing, Project, ProjectRuntime, ProjectState } from "./state/project.ts";
import { tableOf } from "./tables/whole-table.ts";

/** A project with no edits. It shares its settings with `earlier`, if their text is the same. */
export function projectOfFiles(
  runtime: ProjectRuntime,
  files: Iterable<ProjectFile>,
  earlier?: ProjectState,
): Project {
  const sorted = [...files].sort((first, second) => (first.path < second.path ? -1 : 1));
  const byPath = new Map(sorted.map((file) => [file.path, file]));
  const source = configSource(byPath.get(CONFIG_FILE));
  const configText = typeof source === "string" ? source : undefined;
  const isKnown = configText !== undefined && configText === earlier?.configText;
  const config = isKnown ? earlier.config : readConfig(source);
  return new ImmutableProject(runtime, { files: byPath, configText, config, revisions: new Map() });
}

class ImmutableProject implements Project {
  readonly files: ProjectState["files"];
  readonly configText: string | undefined;
  readonly config: Config;
  readonly revisions: ProjectState["revisions"];
  readonly runtime: ProjectRuntime;
  readonly saved: Project;
  readonly catalog: Catalog = catalogOf(this);

  constructor(runtime: ProjectRuntime, state: ProjectState, saved?: Project) {
    this.files = state.files;
    this.configText = state.configText;
    this.config = state.config;
    this.revisions = state.revisions;
    this.runtime = runtime;
    this.saved = saved ?? this;
  }

  get directory(): readonly Listing[] {
    return directoryOf(this);
  }

  table(name: string): Table {
    return tableOf(this, name);
  }

  revision(name: string): Revision {
    return revisionOf(this, name);
  }

  prepare<Ready extends Prepared>(model: Model<Ready>): Ready {
    return prepare(this, model);
  }

  catalogFor(unfiltered: string): Catalog {
    return catalogOf(this, unfiltered);
  }

  apply(edits: readonly Edit[]): Project {
    return applyEdits(this, edits);
  }

  with(changed: Partial<ProjectState>): Project {
    const { files, configText, config, revisions, saved } = this;
    const state = { files, configText, config, revisions, ...changed };
    const isSaved =
      state.revisions.size === 0 &&
      state.configText === saved.configText &&
      state.files === saved.files;
    return isSaved ? saved : new ImmutableProject(this.runtime, state, saved);
  }

  withFiles(files: Iterable<ProjectFile>): Project {
    return projectOfFiles(this.runtime, files, this.saved);
  }

  renewed(): Project {
    const saved = this.saved === this ? undefined : this.saved.renewed();
    return new ImmutableProject(this.runtime, this, saved);
  }
}

function configSource(file: ProjectFile | undefined): string | Problem | undefined {
  if (file?.unreadable) return { place: { file: CONFIG_FILE }, message: file.unreadable };
  const bytes = file?.bytes;
  const text = bytes && orFailure(() => decodeText({ path: CONFIG_FILE, bytes }).text);
  return text instanceof Failure ? text.problems[0] : text;
}
