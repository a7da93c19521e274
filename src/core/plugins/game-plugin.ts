import type { Model, Run } from "../model/index.ts";

/** Parameters of the page's address, by name. */
type Parameters = Readonly<Record<string, string | undefined>>;

/** The runs that a view shows, which are what a link to it has to reproduce. */
export interface ShownRuns {
  readonly model: Model;
  /** The parameters that choose the runs, if there are many. Without it, the seed's one run. */
  readonly many?: Parameters | undefined;
  /** Of the model's name, where adding an "s" would be wrong. */
  readonly plural?: string;
}

/** What links know of a view. */
interface LinkedView {
  /** The address's `view`. */
  readonly name: string;
  /** Whether `balance link` shows it when no view is named, in a project that has its tables. */
  readonly isDefault?: boolean;
  shows(address: Parameters): ShownRuns;
}

/** A way for `balance export` to write one run. */
export interface RunExport<Result extends Run = Run> {
  /** The value of `--format`. */
  readonly format: string;
  readonly model: Model;
  /** The files, by path. Without it, the run is written as JSON. */
  write?(run: Result): ReadonlyMap<string, Uint8Array>;
  /** The paths of stand-in art, which never replaces a file that is already there. */
  readonly placeholders?: readonly string[];
}

/** The half of a game that needs no DOM. Workers, the command and the library load only this. */
export interface GamePlugin {
  readonly models: readonly Model[];
  readonly views: readonly LinkedView[];
  readonly exports: readonly RunExport[];
}
