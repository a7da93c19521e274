import { decodeText } from "../formats/text.ts";
import type { Model, Prepared } from "../models/model.ts";
import type { Problem } from "../table/problem.ts";
import type { Revision } from "../table/revision.ts";
import type { SourceTable } from "../table/source.ts";
import type { Catalog, Table } from "../table/table.ts";
import type { Edit } from "../table/edit.ts";
import { applyEdits } from "./apply.ts";
import { declaresGlob } from "./bindings.ts";
import { catalogOf } from "./catalog.ts";
import { type Config, readConfig } from "./config.ts";
import { directoryOf } from "./directory.ts";
import type { ProjectFile } from "./documents.ts";
import { revisionOf } from "./file-table.ts";
import { lateCode } from "./late-code.ts";
import { prepare } from "./model-rules.ts";
import { attempt } from "./outcome.ts";
import { CONFIG_FILE } from "./schema/workbench.ts";
import { tableOf } from "./whole-table.ts";

export interface ProjectState {
  /** By path, in order of path. */
  readonly files: ReadonlyMap<string, ProjectFile>;
  /** Undefined when the folder has no `workbench.json`. */
  readonly configText: string | undefined;
  readonly config: Config;
  /** Only the tables that have edits. */
  readonly revisions: ReadonlyMap<SourceTable, Revision>;
}

/**
 * A folder's files with edits laid over them: an immutable value, evaluated as it is read.
 * A read throws `Failure` for bad data and `Pending` if it must wait; `attempt` catches both.
 */
export class Project implements ProjectState {
  readonly files: ProjectState["files"];
  readonly configText: string | undefined;
  readonly config: Config;
  readonly revisions: ProjectState["revisions"];
  /** The same files without edits. It is this very project when there are none. */
  readonly saved: Project;
  /** Shared by all the projects made from one folder, which reuse one another's results. */
  readonly lineage: object;
  /** The project as formulas see it. */
  readonly catalog: Catalog = catalogOf(this);

  /** A project with no edits. One made from a `relative` reuses what has not changed. */
  static ofFiles(files: Iterable<ProjectFile>, relative?: Project): Project {
    const sorted = [...files].sort((first, second) => (first.path < second.path ? -1 : 1));
    const byPath = new Map(sorted.map((file) => [file.path, file]));
    const source = configSource(byPath.get(CONFIG_FILE));
    const configText = typeof source === "string" ? source : undefined;
    const isKnown = configText !== undefined && configText === relative?.saved.configText;
    const config = isKnown ? relative.saved.config : readConfig(source);
    return new Project(
      { files: byPath, configText, config, revisions: new Map() },
      relative?.lineage ?? {},
    );
  }

  private constructor(state: ProjectState, lineage: object, saved?: Project) {
    // Waiting here lets every project list its tables at once.
    if (state.config !== saved?.config && declaresGlob(state.config)) lateCode();
    this.files = state.files;
    this.configText = state.configText;
    this.config = state.config;
    this.revisions = state.revisions;
    this.lineage = lineage;
    this.saved = saved ?? this;
  }

  /** Every table, sheet and study, none of them read. */
  get directory() {
    return directoryOf(this);
  }

  /** A table, sheet or study with every column evaluated. */
  table(name: string): Table {
    return tableOf(this, name);
  }

  /** A file's table as text: its row ids, its entries and what has been edited. */
  revision(name: string): Revision {
    return revisionOf(this, name);
  }

  /** A model's checked rules. The same object comes back until one of them is edited. */
  prepare<Ready extends Prepared>(model: Model<Ready>): Ready {
    return prepare(this, model);
  }

  /** The catalog in which one sheet or study is its whole cross product, before `where`. */
  catalogFor(unfiltered: string): Catalog {
    return catalogOf(this, unfiltered);
  }

  apply(edits: readonly Edit[]): Project {
    return applyEdits(this, edits);
  }

  /** Another project over the same saved one. */
  with(changed: Partial<ProjectState>, saved = this.saved): Project {
    const { files, configText, config, revisions } = this;
    const state = { files, configText, config, revisions, ...changed };
    const isSaved =
      state.revisions.size === 0 &&
      state.configText === saved.configText &&
      state.files === saved.files;
    return isSaved ? saved : new Project(state, saved.lineage, saved);
  }

  /** The same project with files that have since been read, and studies that have since been run. */
  renewed(loaded: readonly ProjectFile[] = []): Project {
    const fresh = loaded.filter(({ path, stamp }) => {
      const known = this.saved.files.get(path);
      return known?.stamp === stamp && !known.bytes;
    });
    const load = (files: ProjectState["files"]) =>
      fresh.length === 0
        ? files
        : new Map([...files, ...fresh.map((file) => [file.path, file] as const)]);
    const { configText, config, revisions } = this.saved;
    const saved = new Project(
      { files: load(this.saved.files), configText, config, revisions },
      this.lineage,
    );
    return this.with(
      { files: this.files === this.saved.files ? saved.files : load(this.files) },
      saved,
    );
  }
}

function configSource(file: ProjectFile | undefined): string | Problem | undefined {
  if (file?.unreadable) return { place: { file: CONFIG_FILE }, message: file.unreadable };
  const bytes = file?.bytes;
  if (!bytes) return undefined;
  const outcome = attempt(() => decodeText({ path: CONFIG_FILE, bytes }).text);
  if (outcome.status === "failed") return outcome.problems[0];
  return outcome.status === "ready" ? outcome.value : undefined;
}
