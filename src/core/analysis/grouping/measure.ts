import {
  type Context,
  evaluateColumn,
  evaluateGroups,
  findBuiltIn,
  type Groups,
  isBlank,
  isError,
  isTest,
  parseFormula,
  readsWeight,
  resolveFormula,
  type SyntaxNode,
  termOf,
  weightFormula,
} from "../../formula/index.ts";
import { asFormula, atPlace } from "../../project/index.ts";
import {
  type Catalog,
  everyRow,
  once,
  orUndefined,
  valueAt,
  type Vector,
} from "../../table/index.ts";
import { columnRead } from "./dimension.ts";
import { addDropped, type Dropped, rowsWithoutErrors } from "./grouping.ts";

/** Aggregates whose result is in the unit of what they sum up. */
const KEEPS_UNIT = /^(AVERAGE|MEDIAN|MIN|MAX|SUM|PERCENTILE|QUARTILE|STDEV|LARGE|SMALL)\b/;

const NEEDS_VALUES = ["AVERAGE", "MEDIAN", "MIN", "MAX"];

const QUANTILES: Readonly<Record<string, number>> = { MIN: 0, MEDIAN: 0.5, MAX: 1 };

type Scope = Pick<Groups, "table" | "by">;

/** A formula that gives a value for each group. */
export interface MeasuredValues {
  readonly source: string;
  /** When it is one aggregate of a formula of a row: that function, in capitals, and that formula. */
  readonly aggregate: string | undefined;
  readonly subject: string | undefined;
  readonly unit: string | undefined;
}

export type Measured = ReturnType<typeof measureGroups>;

/** Whether a formula has a value for each row, but no single one for a group. */
export function isOfRow(source: string, { table, by }: Scope, catalog: Catalog): boolean {
  const fits = (context: Context) => resolveFormula(source, context, catalog).errors.length === 0;
  return !fits({ kind: "groups", table, by }) && fits({ kind: "rows", table });
}

/** The function, in capitals, and the first arguments of a formula that is one call. */
function outerCall(source: string) {
  const tree = parseFormula(source);
  if (tree.kind !== "call") return undefined;
  const [subject, second] = tree.args.map(({ start, end }) => source.slice(start, end));
  if (subject === undefined) return undefined;
  const aggregate = tree.callee.name.toUpperCase();
  return { aggregate, subject, second, isAlone: second === undefined };
}

/** For a median, a percentile or an extreme: the share of the values that lie below it. */
export function quantileOf({ source, subject }: MeasuredValues, groups: Groups, catalog: Catalog) {
  if (subject === undefined) return undefined;
  const { aggregate, second } = outerCall(source)!;
  if (second === undefined) return QUANTILES[aggregate];
  if (!/^(PERCENTILE|QUARTILE)/.test(aggregate)) return undefined;
  const rank = numberAt(evaluateGroups(second, groups, catalog), 0);
  return aggregate.startsWith("QUARTILE") ? rank / 4 : rank;
}

/** Like `outerCall`, for what may be half typed or the bare name of a column. */
export function splitCall(source: string) {
  return orUndefined(() => atPlace({ config: [] }, () => outerCall(source)));
}

/** The two parts of a formula such as `MAX(hit)`. Any other, or a half-typed one, has none. */
export function splitAggregate(source: string) {
  const call = splitCall(source);
  return call?.isAlone && findBuiltIn(call.aggregate)?.kind === "aggregate" ? call : undefined;
}

/** What sums up a formula of a row: probabilities are added, and anything else is averaged. */
function usualAggregate(source: string, table: string, catalog: Catalog): string {
  const term = termOf(source, { kind: "rows", table }, catalog);
  return weightFormula(table, catalog) && readsWeight(term, catalog) ? "SUM" : "AVERAGE";
}

/** A formula of a row, such as a bare column, is taken to mean its average. */
export function measureOf(written: string, scope: Scope, catalog: Catalog): MeasuredValues {
  const given = asFormula(written, catalog.shape(scope.table)!).replace(/^\s*=/, "").trim();
  const source = isOfRow(given, scope, catalog)
    ? `${usualAggregate(given, scope.table, catalog)}(${given})`
    : given;
  const { aggregate: name = "", subject: inner, isAlone } = outerCall(source) ?? {};
  if (inner === undefined || !isOfRow(inner, scope, catalog)) {
    const term = termOf(source, { kind: "groups", table: scope.table, by: scope.by }, catalog);
    const unit = columnRead(term, catalog)?.column.unit;
    return { source, aggregate: undefined, subject: undefined, unit };
  }
  const term = termOf(inner, { kind: "rows", table: scope.table }, catalog);
  const read = columnRead(term, catalog);
  const isYesOrNo = read && holdsTruths(catalog.values(read.shape.name, read.column.name));
  // As in Excel, an aggregate skips a column's TRUE and FALSE, where a share or a count is meant.
  if (isYesOrNo && isAlone && ["AVERAGE", "SUM"].includes(name))
    return measureOf(`${name}((${inner}) = TRUE)`, scope, catalog);
  const isShare = name === "AVERAGE" && isTest(term);
  const unit = KEEPS_UNIT.test(name) ? read?.column.unit : undefined;
  const aggregate = isAlone ? name : undefined;
  return { source, aggregate, subject: inner, unit: isShare ? "%" : unit };
}

function holdsTruths({ numbers, others }: Vector): boolean {
  const hasTruths = others?.some((value) => typeof value === "boolean") ?? false;
  return hasTruths && numbers.every(Number.isNaN);
}

/**
 * Each group's value. A group that comes out as an error is tried again without the rows that
 * have one. If that leaves it none, it keeps its error and is `lost`.
 */
export function measureGroups({ source }: MeasuredValues, groups: Groups, catalog: Catalog) {
  const values = evaluateGroups(source, groups, catalog);
  const lost = new Set<number>();
  if (!values.others?.some(isError)) return { values, groups, dropped: undefined, lost };

  const columns = rowParts(parseFormula(source), source, groups, catalog).map((part) =>
    evaluateColumn(part, groups.table, catalog),
  );
  let dropped: Dropped | undefined;
  const kept = Array.from(groups.firstRows, (_, group) => {
    const rows = groups.rowsOf(group);
    if (!isError(valueAt(values, group))) return rows;
    const valid = rowsWithoutErrors(groups.table, rows, columns);
    dropped = addDropped(dropped, valid.dropped);
    if (valid.rows.length > 0) return valid.rows;
    lost.add(group);
    return rows;
  });
  const cleaned = { ...groups, rowsOf: (group: number) => kept[group]! };
  return { values: evaluateGroups(source, cleaned, catalog), groups: cleaned, dropped, lost };
}

/** The groups that have nothing but blanks to sum up, for which Excel's answer is an error or 0. */
export function blankGroups(
  { aggregate = "", subject }: MeasuredValues,
  { groups, values }: Pick<Measured, "groups" | "values">,
  catalog: Catalog,
): Set<number> {
  if (subject === undefined || !NEEDS_VALUES.includes(aggregate)) return new Set();
  const subjects = once(() => evaluateColumn(subject, groups.table, catalog));
  const isBlankGroup = (group: number) =>
    !values.numbers[group] &&
    groups.rowsOf(group).every((row) => isBlank(valueAt(subjects(), row)));
  return new Set(everyRow(groups.count).filter(isBlankGroup));
}

/** Each row's part in a plain aggregate of numbers. Undefined for any other formula. */
export function numbersSummed(measure: MeasuredValues, table: string, catalog: Catalog) {
  const { aggregate = "", subject } = measure;
  const isPlain = subject !== undefined && [...NEEDS_VALUES, "SUM"].includes(aggregate);
  return isPlain ? evaluateColumn(subject, table, catalog) : undefined;
}

/** The values of each row that a formula gives to `COUNT` and its kin, which pass over errors. */
export function valuesCounted({ source }: MeasuredValues, scope: Scope, catalog: Catalog) {
  const counted = (node: SyntaxNode): string[] =>
    node.kind === "call" && /^COUNT(A|BLANK)?$/i.test(node.callee.name)
      ? node.args.map(({ start, end }) => source.slice(start, end))
      : childrenOf(node).flatMap(counted);
  return counted(parseFormula(source))
    .filter((part) => isOfRow(part, scope, catalog))
    .map((part) => evaluateColumn(part, scope.table, catalog));
}

/** The largest parts of a formula that have a value for each row. */
function rowParts(node: SyntaxNode, source: string, scope: Scope, catalog: Catalog): string[] {
  const text = source.slice(node.start, node.end);
  if (isOfRow(text, scope, catalog)) return [text];
  return childrenOf(node).flatMap((child) => rowParts(child, source, scope, catalog));
}

function childrenOf(node: SyntaxNode): readonly SyntaxNode[] {
  switch (node.kind) {
    case "call":
      return node.args;
    case "binary":
      return [node.left, node.right];
    case "unary":
      return [node.operand];
    case "parentheses":
      return [node.inner];
    default:
      return [];
  }
}

/** TRUE and FALSE count as 1 and 0. NaN stands for anything else that is not a number. */
export function numberAt(values: Vector, index: number): number {
  const value = valueAt(values, index);
  return typeof value === "number" || typeof value === "boolean" ? Number(value) : NaN;
}
