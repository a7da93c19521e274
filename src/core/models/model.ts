import type { Plain } from "../table/value.ts";
import type { RuleSource } from "./rule-source.ts";

interface InputBase {
  /** As in the address, the command's options and a study's `with`. */
  readonly name: string;
  readonly label: string;
  readonly note: string;
}

/** One declaration builds an input's control, its option and its parameter in a link. */
export type Input =
  | (InputBase & {
      readonly kind: "number";
      readonly default: number;
      /** Both bounds are included. */
      readonly min: number;
      readonly max: number;
      /** A step of 1 allows only whole numbers. */
      readonly step: number;
      /** Takes several numbers too, joined by commas. */
      readonly allowsList?: boolean;
    })
  | (InputBase & { readonly kind: "switch"; readonly default: "on" | "off" })
  /** The key of a row in a role's table. The default is the first row's. */
  | (InputBase & { readonly kind: "key"; readonly role: string; readonly column: string });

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
}

/** What one seed gave. */
export interface Run {
  readonly seed: string;
  /** Equal exactly when the results are equal, in any engine. */
  readonly fingerprint: string;
  readonly metrics: Readonly<Record<string, number | null>>;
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
  /** Such as "tier 1 has 3 floors". */
  readonly reason: string;
}

/** By the name of the input. */
export type Limits = Readonly<Record<string, Limit>>;

/** A model whose rules have been read and checked. */
export interface Prepared<Result extends Run = Run> {
  limits?(inputs: Inputs): Limits;
  /** Does the work that all seeds share. Both calls throw a `Failure` if rules cannot be met. */
  with(inputs: Inputs): (seed: string) => Result;
}

/** A pure function of rules, inputs and a seed. */
export interface Model<Ready extends Prepared = Prepared> {
  readonly name: string;
  readonly label: string;
  readonly note: string;
  /** Raised whenever the same rules, inputs and seed would give another result. */
  readonly version: number;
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
