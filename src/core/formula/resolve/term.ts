import type { ErrorValue, NamedFormula, Plain } from "../../table/index.ts";
import type { Aggregate, ListQuery, RowFunction } from "../functions/index.ts";
import type { SyntaxNode } from "../syntax/index.ts";

/** Where a formula stands, which decides what its names mean. */
export type Context =
  /** A value per row of a table: a column's formula, or a `where`. */
  | { readonly kind: "rows"; readonly table: string }
  /** A value per group of its rows: a chart's or a target's. */
  | { readonly kind: "groups"; readonly table: string; readonly by: readonly string[] }
  /** The body of a named formula. */
  | { readonly kind: "formula"; readonly name: string; readonly parameters: readonly string[] }
  /** A line of a simulation. Each name is the input of its position, and a later one hides an earlier. */
  | { readonly kind: "simulation"; readonly names: readonly SimulationName[] }
  /** A text that `EVALUATE` computes, with the names that it is given. */
  | { readonly kind: "stored"; readonly names: readonly SimulationName[] };

export interface SimulationName {
  readonly name: string;
  /** Set if it is a row of this table, which is passed as its index. */
  readonly table?: string | undefined;
  /** Set if it is always TRUE or FALSE, which is passed as 1 or 0. */
  readonly isTest?: boolean;
  /** Where its values are taken from, as far as that is known. */
  readonly origins?: readonly ValueOrigin[];
}

/** A table's name, and then the steps to one of its columns or through its references. */
export type ValueOrigin = readonly string[];

export interface ColumnName {
  readonly table: string;
  readonly column: string;
  /** Set where it stands for its own row, whether or not it is the key. */
  readonly namesRow?: boolean;
}

/** The rows that a term with many values runs over. */
export interface Range {
  readonly table: string;
  /** Only the rows of the current group, rather than all. */
  readonly isGroup: boolean;
  /** The conditions of `FILTER`, innermost first. */
  readonly filters: readonly Term[];
  /** Equal for ranges that have the same rows. */
  readonly identity: string;
  /** Set where it runs over the items of lists in cells, and has no table: how long each list is. */
  readonly lengths?: readonly Term[] | undefined;
}

export function rangeOf(table: string, isGroup: boolean): Range {
  return { table, isGroup, filters: [], identity: JSON.stringify([table, isGroup]) };
}

interface TermBase {
  readonly node: SyntaxNode;
  /** Set when it has a value for each row of a range, and so must end up in an aggregate. */
  readonly range: Range | undefined;
  /** Whether it depends on the row, the group or the arguments that the formula is computed for. */
  readonly varies: boolean;
  /** How many terms it takes to compute, and how deep they nest. */
  readonly size: number;
  readonly depth: number;
}

export type TermDetail =
  /** `within` is the named formula in whose source a literal is written. */
  | { readonly kind: "constant"; readonly value: Plain; readonly within?: string | undefined }
  /** The index of the current row, or of each row of its range. */
  | { readonly kind: "row" }
  /** `argument` is what its caller passes, where that is known. */
  | {
      readonly kind: "parameter";
      readonly position: number;
      readonly argument?: Term;
      readonly origins?: readonly ValueOrigin[] | undefined;
    }
  /** Starts at the row `at`, follows each column of the path as a reference, and reads the last. */
  | { readonly kind: "cell"; readonly at: Term; readonly path: readonly ColumnName[] }
  | { readonly kind: "apply"; readonly apply: RowFunction; readonly args: readonly Term[] }
  | { readonly kind: "aggregate"; readonly aggregate: Aggregate; readonly args: readonly Term[] }
  | {
      readonly kind: "query";
      readonly query: ListQuery;
      readonly args: readonly Term[];
      /** The rows of its column arguments. */
      readonly over: Range;
    }
  /** The same value as `inner` under another name or over fewer rows. */
  | { readonly kind: "alias"; readonly inner: Term }
  /** A named formula. `inputs` are its arguments, with a row's index in place of its key, and then a draw for each roll in it. */
  | {
      readonly kind: "call";
      readonly formula: NamedFormula;
      readonly args: readonly Term[];
      readonly inputs: readonly Term[];
      readonly body: Term;
    }
  /** `EVALUATE`, whose first argument is the text. `inputs` are as in a call, and serve every body. */
  | {
      readonly kind: "stored";
      readonly args: readonly Term[];
      readonly inputs: readonly Term[];
      /** Each text that it could be given, written out, or why it cannot be. */
      readonly bodies: ReadonlyMap<string, Term | ErrorValue>;
    }
  /** Its first argument in the row before, or else its second. */
  | { readonly kind: "previous"; readonly table: string; readonly args: readonly Term[] }
  /** Stands for what a reported error, or a parameter of unknown meaning, leaves open. */
  | { readonly kind: "unknown" };

/** A formula with its names looked up and its named formulas written out. */
export type Term = TermBase & TermDetail;
export type TermOf<Kind extends Term["kind"]> = Extract<Term, { kind: Kind }>;

/** A term that is computed from `parts`. */
export function makeTerm(
  detail: TermDetail,
  node: SyntaxNode,
  parts: readonly Term[] = [],
  range?: Range,
): Term {
  const all = [...parts, ...(detail.kind === "call" ? [detail.body] : [])];
  const isInput =
    detail.kind === "parameter" ||
    detail.kind === "previous" ||
    (detail.kind === "row" && (!range || range.lengths !== undefined));
  const readsGroup = detail.kind !== "call" && !range && parts.some((part) => part.range?.isGroup);
  return {
    ...detail,
    node,
    range,
    varies:
      isInput ||
      readsGroup ||
      (detail.kind === "query" && detail.over.isGroup) ||
      parts.some((part) => part.varies),
    size: all.reduce((size, part) => size + part.size, 1),
    depth: all.reduce((depth, part) => Math.max(depth, part.depth + 1), 1),
  };
}

/** The terms that are computed for this one. An aggregate's take in the filters of its columns. */
export function partsOf(term: Term): readonly Term[] {
  switch (term.kind) {
    case "cell":
      return [term.at];
    case "alias":
      return [term.inner];
    case "call":
      return [...term.inputs, term.body];
    case "stored": {
      const bodies = [...term.bodies.values()].filter((body) => "kind" in body);
      return [term.args[0]!, ...term.inputs, ...bodies];
    }
    case "aggregate":
      return term.args.flatMap((arg) => [arg, ...(arg.range?.filters ?? [])]);
    case "query":
      return [...term.args, ...term.over.filters];
    default:
      return "args" in term ? term.args : [];
  }
}

export function unaliased(term: Term): Term {
  return term.kind === "alias" ? unaliased(term.inner) : term;
}

/** Whether it can only be TRUE, FALSE or an error. */
export function isTest(term: Term): boolean {
  const inner = unaliased(term);
  if (inner.kind === "call") return isTest(inner.body);
  if (inner.kind === "aggregate") return inner.aggregate.isTest === true;
  return inner.kind === "apply" && inner.apply.isTest === true;
}

export function isLeftOut({ node }: Term): boolean {
  return node.kind === "literal" && node.value === null;
}
