import { type Value, valuesOf, vectorOf } from "../../table/index.ts";
import {
  compileRangeTotals,
  listOf,
  type ListRequest,
  requestOf,
  type Shortcut,
  valuePositions,
} from "../evaluate/index.ts";
import { kernelOfAggregate, type Tally } from "../functions/index.ts";
import { fallbackPosition, makeTerm, resultColumnOf, type TermOf } from "../resolve/index.ts";
import { bounded, isError } from "../values/index.ts";
import { compileRowFunction } from "./compile-row-function.ts";
import { compileRowLists, insideOf } from "./compile-row-lists.ts";
import type { RowCompiler } from "./row-compiler.ts";
import { type RowProgram, WAITING } from "./row-order.ts";

export function compileRowAggregate(
  { aggregate, args, node }: TermOf<"aggregate">,
  compiler: RowCompiler,
): RowProgram {
  const { reduce, shorten } = aggregate;
  if (!args.some((arg) => arg.range)) {
    const run = kernelOfAggregate(aggregate);
    const programs = args.map((arg) => compiler.compile(arg, compiler));
    return compileRowFunction({ ...aggregate, run }, programs);
  }
  if (args.length === 1)
    return compileRowLists(listOf(args[0]!), compiler, ([list]) => bounded(reduce(list!)));
  const shares = args.map((arg) =>
    arg.range
      ? compileRowLists(listOf(arg), compiler, ([list]) => valuesOf(shorten?.(list!) ?? list!))
      : compiler.compile(arg, compiler),
  );
  return (row) => {
    const values = shares.flatMap((share) => share(row));
    compiler.byColumn.visits.add(values.length, node);
    return values.includes(WAITING) ? WAITING : bounded(reduce(vectorOf(values)));
  };
}

/** Keeps `SUMIFS(levels.xp, levels.id, "<" & id)` from going through every row for each row. */
function compileRunningTotals(
  request: ListRequest,
  finish: (tally: Tally) => Value,
  compiler: RowCompiler,
): Shortcut<Value> | undefined {
  const { byColumn, order, readsCircle } = compiler;
  const column = request.columns[0]!;
  if (column.varies || request.criteria.some((each) => readsCircle(each.column))) return undefined;
  const read = compiler.compile(column, { ...compiler, outside: undefined });
  return compileRangeTotals(request, (tally) => bounded(finish(tally)), byColumn, {
    valueAt(row) {
      const value = read(row);
      return value === WAITING ? undefined : value;
    },
    isStuck: () => order.isStuck,
  });
}

export function compileRowQuery(term: TermOf<"query">, compiler: RowCompiler): RowProgram {
  const { query, args, over, node } = term;
  const positions = valuePositions(term);
  const programs = args.map((arg, at) =>
    positions.includes(at) ? compiler.compile(arg, compiler) : undefined,
  );
  const request = requestOf(term);
  const { prepare, locate } = query;
  if (query.fromTally) {
    const shortcut = compileRunningTotals(request, query.fromTally, compiler);
    return compileRowLists(request, compiler, (lists) => bounded(prepare(lists)([])), shortcut);
  }
  if (!locate) {
    const answers = compileRowLists(request, compiler, prepare);
    return (row) => {
      const [answer, values] = [answers(row), programs.map((program) => program?.(row))];
      if (values.includes(WAITING)) return WAITING;
      return isError(answer) ? answer : bounded(answer(values));
    };
  }

  // A lookup finds its row first, and reads that row alone.
  const columns = request.columns.with(-1, makeTerm({ kind: "row" }, node, [], over));
  const finders = compileRowLists({ ...request, columns }, compiler, (lists) => ({
    find: locate(lists),
    answer: prepare(lists),
    items: lists.at(-1)!.numbers,
  }));
  const inside = insideOf(compiler);
  const read = inside.compile(resultColumnOf(term));
  const fallback = programs[fallbackPosition(term)];
  return (row) => {
    const finder = finders(row);
    const values = programs.map((program) => (program === fallback ? undefined : program?.(row)));
    if (values.includes(WAITING)) return WAITING;
    if (isError(finder)) return finder;
    const found = finder.find(values);
    if (isError(found)) return found;
    if (found >= 0)
      return inside.load(row).includes(WAITING) ? WAITING : read(finder.items[found]!);
    return fallback ? fallback(row) : finder.answer(values);
  };
}
