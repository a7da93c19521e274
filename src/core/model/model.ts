import { Seeds } from "../random/index.ts";
import type { CodeDeclaration } from "./code-schema.ts";
import type { MapPicture, NetworkPicture } from "./pictures.ts";
import type { Failure, Plain, Problem, Vector } from "../table/index.ts";
import type { RuleSource } from "./rule-source.ts";

interface InputBase {
  /** As in the address, the command's options and a study's `with`. */
  readonly name: string;
  readonly label: string;
  readonly note: string;
  /** Its key in the address, where that is not its name. See `parameterOf`. */
  readonly parameter?: string | undefined;
  /** The name of a switch, without which this input has no effect. */
  readonly needs?: string;
}

/** One declaration builds an input's control, its option and its parameter in a link. */
export type Input =
  | (InputBase & {
      readonly kind: "number";
      readonly default: number;
      /** Both bounds are included. */
      readonly min: number;
      readonly max: number;
      /** A step of 1 allows only whole numbers, unless `allowsFractions` is set. */
      readonly step: number;
      readonly allowsFractions?: boolean;
      /** Takes several numbers too, joined by commas. */
      readonly allowsList?: boolean;
    })
  | (InputBase & { readonly kind: "switch"; readonly default: "on" | "off" })
  /** The key of a row in a role's table. The default is the first row's. */
  | (InputBase & { readonly kind: "key"; readonly role: string; readonly column: string })
  /** The same, for a table or sheet that is given by its own name. */
  | (InputBase & { readonly kind: "key"; readonly table: string });

/** Checked values: a number, "on" or "off", or a key or a list of numbers as text. */
export type Inputs = Readonly<Record<string, number | string>>;

/** A metric, or a column of detail rows. */
export interface Measure {
  readonly name: string;
  readonly label: string;
  readonly note: string;
  readonly unit?: string;
  /** For a detail column that holds keys: the role of their table. */
  readonly role?: string;
  /** Set for the chance of each row, by which aggregates weight the others. */
  readonly isWeight?: boolean;
  /** Set if a run in which it is not 0 is a problem. It completes "the run with the seed 7 …". */
  readonly problem?: string;
}

/** The figures that a fingerprint keeps. Powers and logarithms differ between engines in their last. */
export const FINGERPRINT_DIGITS = 10;

/** What one seed gave. */
export interface Run {
  readonly seed: string;
  /** Equal exactly when the results are equal, in any engine. */
  readonly fingerprint: string;
  readonly metrics: Readonly<Record<string, Plain>>;
  /** Pictures that any model may give, and that one view shows. */
  readonly map?: MapPicture | undefined;
  readonly network?: NetworkPicture | undefined;
  /** The kinds of detail row that a run of a studio's code has. */
  readonly detailKinds?: readonly string[];
  /** The end of what a studio's code printed. */
  readonly log?: string | undefined;
  /** Detail rows of one of the model's kinds, by column name. */
  details(kind: string): readonly Readonly<Record<string, Plain>>[];
  /** What `--json` prints beside the seed, fingerprint and metrics. */
  toJson(): object;
  /** What the command prints for a person. */
  toText(): string;
}

/** A maximum that the rules set on a number input, given the other inputs. */
export interface Limit {
  readonly max: number;
  /** Such as "this world has 3 levels". */
  readonly reason: string;
}

/** By the name of the input. */
export type Limits = Readonly<Record<string, Limit>>;

/** Many runs with the same inputs. */
interface RunsRequest {
  readonly seeds: readonly string[];
  /** The same seeds, for a model so quick that spelling each one out would slow it. */
  readonly sequence: Seeds;
  /** A kind of detail row, in place of a row of metrics for each seed. */
  readonly details: string | undefined;
  /** The names of the metrics, or of that kind's columns. */
  readonly measures: readonly string[];
  /** Aborted when the runs are no longer wanted. */
  readonly signal: AbortSignal;
}

export interface RunColumns {
  /** By name. A measure that is left out is blank. */
  readonly columns: ReadonlyMap<string, Vector>;
  /** The index of each row's seed, in order. Without it, there is a row for each seed. */
  readonly seedOfRow?: Int32Array;
  /**
   * Why some runs failed, by the index of their seed. Any rows that they have are ignored. A problem
   * without a `seed` is given one, and its message then follows "with the seed 7, ".
   */
  readonly failures?: ReadonlyMap<number, Problem>;
}

export type RunMany = (request: RunsRequest) => RunColumns | Promise<RunColumns>;

/**
 * A model whose rules have been read and checked. `batch` and `with` each do the work that all
 * seeds share. They, and the functions that they give, throw a `Failure` if the rules cannot be met.
 * That ends a whole batch, so a batch reports what went wrong with one seed in its `failures`.
 */
export interface Prepared<Result extends Run | Promise<Run> = Run | Promise<Run>> {
  /** Set if its runs are made elsewhere: how many slices of a batch to ask for at once. */
  readonly parallel?: number;
  limits?(inputs: Inputs): Limits;
  /** Columns of results for many seeds. Studies, surveys and the tuner use only this. */
  batch(inputs: Inputs): RunMany;
  /** One run in full, for a picture, a link or the command's output. */
  with(inputs: Inputs): (seed: string, signal?: AbortSignal) => Result;
  /** What `with` gives or throws for each seed in turn, where making them together is quicker. */
  withEach?(inputs: Inputs, sequence: Seeds): Iterable<Result | Failure>;
}

/** A pure function of rules, inputs and a seed. */
export interface Model<Ready extends Prepared = Prepared> {
  readonly name: string;
  readonly label: string;
  readonly note: string;
  /** Raised whenever the same rules, inputs and seed would give another result. */
  readonly version: number;
  /** Its entry under `simulations` in `workbench.json`, if that is where it is defined. */
  readonly definition?: object;
  /** Its entry under `models`, if it is a studio's own code. */
  readonly code?: CodeDeclaration;
  /** How many seeds of one case a batch is never cut within, as they cost little more than one. */
  readonly seedsAtOnce?: number;
  /** Why so many runs would go past a limit, if that is known before they are made. */
  refuseRuns?(runs: number, details: string | undefined): string | undefined;
  /** Set if one run in full comes as a promise. */
  readonly isAsync?: boolean;
  /** The tables that it reads, by the name each has unless `roles` says otherwise. */
  readonly roles: readonly string[];
  /** The named formulas that it calls. */
  readonly formulas: readonly string[];
  readonly inputs: readonly Input[];
  readonly metrics: readonly Measure[];
  /** The columns of each kind of detail row. */
  readonly details: Readonly<Record<string, readonly Measure[]>>;
  /** Reads all its rules now and keeps no hold on the source. Throws a `Failure` for bad ones. */
  prepare(rules: RuleSource): Ready;
}
