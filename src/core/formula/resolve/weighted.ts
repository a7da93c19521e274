import { type Catalog, findNamed } from "../../table/index.ts";
import { BINARY, type BuiltIn, type ListQuery, weightedFunction } from "../functions/index.ts";
import { isName, tokenize, unquote, writeName } from "../syntax/index.ts";
import { refuse, type Scope, sharedRange } from "./scope.ts";
import { type ColumnName, makeTerm, type Range, type Term } from "./term.ts";

/** These give the same result however often each row is repeated. */
const UNAFFECTED = /^(MIN|MAX|MINIFS|MAXIFS|AND|OR|COUNTUNIQUE|INTERPOLATE)$/;
const UNAFFECTED_CATEGORIES = ["Lookups", "Text"];

/**
 * The paths to the columns whose product is a row's weight: an exact study's probability, or that
 * of each exact study which a sheet has an axis over. None where every row counts the same.
 */
function weightPaths(table: string, catalog: Catalog): ColumnName[][] {
  const shape = catalog.shape(table);
  if (!shape || shape.kind === "table") return [];
  return shape.columns.flatMap(({ name: column, isWeight, origin, ref }) => {
    const step = { table: shape.name, column };
    if (isWeight) return [[step]];
    if (origin !== "axis" || ref === undefined) return [];
    return weightPaths(ref, catalog).map((path) => [step, ...path]);
  });
}

/** The formula of a row's weight, such as `probability`. Undefined where every row counts the same. */
export function weightFormula(table: string, catalog: Catalog): string | undefined {
  const factors = weightPaths(table, catalog).map((path) =>
    path.map(({ column }) => writeName(column)).join("."),
  );
  return factors.join(" * ") || undefined;
}

/** Whether a term is made from the probability of each row, and so needs no further weighting. */
export function readsWeight(term: Term, catalog: Catalog): boolean {
  if (term.kind === "alias") return readsWeight(term.inner, catalog);
  if (term.kind === "cell") return carriesWeight(term.path.at(-1)!, catalog, new Set());
  if (term.kind !== "apply" && term.kind !== "call") return false;
  return term.args.some((arg) => readsWeight(arg, catalog));
}

function carriesWeight(
  { table, column }: ColumnName,
  catalog: Catalog,
  seen: Set<string>,
): boolean {
  const { columns } = catalog.shape(table)!;
  const { name, isWeight = false, formula } = findNamed(columns, column) ?? {};
  if (name === undefined || formula === undefined || seen.has(name)) return isWeight;
  seen.add(name);
  const weights = weightPaths(table, catalog).map((path) => ({ name: path.at(-1)!.column }));
  const tokens = tokenize(formula);
  // `odds.probability` is a whole column, which some aggregate has already summed up.
  const isOfRow = (at: number) =>
    tokens[at - 1]?.text !== "." || findNamed(columns, unquote(tokens[at - 2] ?? tokens[at]!));
  return tokens.some(
    (token, at) =>
      isName(token) &&
      isOfRow(at) &&
      (findNamed(weights, unquote(token)) !== undefined ||
        carriesWeight({ table, column: unquote(token) }, catalog, seen)),
  );
}

/**
 * Makes a call over the outcomes of an exact study mean what it would over sampled runs, or refuses
 * it. Any other call is returned as it is.
 */
export function withWeights(builtIn: BuiltIn, call: Term, scope: Scope): Term {
  if (call.kind !== "aggregate" && call.kind !== "query") return call;
  const { name, category } = builtIn;
  if (UNAFFECTED.test(name) || UNAFFECTED_CATEGORIES.includes(category)) return call;
  const { args, node } = call;
  const { catalog } = scope;
  const roleAt = (position: number) =>
    call.kind === "query" ? call.query.role(position, args.length) : "column";
  const columns = args.filter((_, position) => roleAt(position) === "column");
  const range = columns.find((arg) => arg.range && weightFormula(arg.range.table, catalog))?.range;
  if (!range) return call;

  const read = call.kind === "query" ? call.query.reads?.(args.length) : undefined;
  const lists = read === undefined ? columns : [args[read]!];
  const weighted = lists.length === 1 ? weightedFunction(name) : undefined;
  if (!weighted) {
    if (lists.some((list) => readsWeight(list, catalog))) return call;
    const weight = weightFormula(range.table, catalog);
    const message = `${name} cannot weight the rows of ${range.table}, which are exact outcomes, by their probability. Use AVERAGE, MEDIAN or PERCENTILE of one column, or a SUM of ${weight}.`;
    return refuse(scope, node, message);
  }
  if (readsWeight(lists[0]!, catalog)) {
    const message = `${name} already weights the rows of ${range.table} by their probability. Leave that out, or use SUM.`;
    return refuse(scope, node, message);
  }
  const listAt = columns.indexOf(lists[0]!);
  const query: ListQuery = {
    kind: "query",
    isWeighted: true,
    role: (position) => (position < args.length ? roleAt(position) : "column"),
    prepare: (found) => weighted(found[listAt]!, found.at(-1)!),
  };
  const all = [...args, weightTerm(range, call, catalog)];
  const values = args.filter((arg) => !columns.includes(arg));
  const detail = { kind: "query", query, args: all, over: range } as const;
  return makeTerm(detail, node, all, sharedRange(values, scope));
}

/** It is written nowhere, so its node is an empty stretch at the end of the call. */
function weightTerm(range: Range, { node: { end } }: Term, catalog: Catalog): Term {
  const node = { kind: "literal", value: 1, start: end, end } as const;
  const at = makeTerm({ kind: "row" }, node, [], range);
  return weightPaths(range.table, catalog)
    .map((path) => makeTerm({ kind: "cell", at, path }, node, [at], range))
    .reduce((product, factor) => {
      const args = [product, factor];
      return makeTerm({ kind: "apply", apply: BINARY["*"], args }, node, args, range);
    });
}
