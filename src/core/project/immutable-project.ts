import { comparePaths, decodeText } from "../formats/index.ts";
import type { Model, Prepared } from "../model/index.ts";
import {
  type Catalog,
  type Edit,
  Failure,
  orFailure,
  type Problem,
  type Revision,
  type Table,
} from "../table/index.ts";
import { catalogOf } from "./catalog.ts";
import { type Config, CONFIG_FILE, readConfig } from "./config/index.ts";
import { applyEdits } from "./edits/index.ts";
import type { ProjectFile } from "./folder/index.ts";
import type { Listing, Project, ProjectRuntime, ProjectState } from "./state/index.ts";
import { prepare } from "./studies/index.ts";
import { directoryOf, revisionOf, tableOf } from "./tables/index.ts";

/** A project with no edits. It shares its settings with `earlier`, if their text is the same. */
export function projectOfFiles(
  runtime: ProjectRuntime,
  files: Iterable<ProjectFile>,
  earlier?: ProjectState,
): Project {
  const sorted = [...files].sort(comparePaths);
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
