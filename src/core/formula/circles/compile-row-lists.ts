import {
  type ErrorValue,
  type Plain,
  type Value,
  type Vector,
  vectorOf,
} from "../../table/index.ts";
import { compileCandidates, type ListRequest, type Shortcut } from "../evaluate/index.ts";
import type { Term } from "../resolve/index.ts";
import { type Criterion, isError, readCriterion, toBoolean } from "../values/index.ts";
import type { RowCompiler } from "./row-compiler.ts";
import { type RowProgram, WAITING } from "./row-order.ts";

/** Up to this many rows, going through a list again is quicker than remembering its result. */
const FEW_ROWS = 8;

/** Compiles the insides of an aggregate. `load` computes what they take from the row outside. */
export function insideOf(compiler: RowCompiler) {
  const programs: RowProgram[] = [];
  let values: Value[] = [];
  const outside = (term: Term): RowProgram => {
    const position = programs.push(compiler.compile(term, compiler)) - 1;
    return () => values[position]!;
  };
  return {
    compile: (term: Term) => compiler.compile(term, { ...compiler, outside }),
    load: (row: number) => (values = programs.map((program) => program(row))),
  };
}

type Test = (item: number, criteria: readonly Criterion[]) => boolean | ErrorValue;

/** What `take` makes of the lists that one row sees. Rows that see the same long lists share it. */
export function compileRowLists<Result>(
  { range, columns, criteria, prefilter, span }: ListRequest,
  compiler: RowCompiler,
  take: (lists: readonly Vector[]) => Result,
  shortcut?: Shortcut<Result>,
): (row: number) => Result | ErrorValue {
  const { byColumn, order, readsCircle } = compiler;
  const inside = insideOf(compiler);
  const tested = criteria.map(({ column }) => column);
  const testOf = (term: Term, position: number): Test => {
    const program = inside.compile(term);
    return (item, given) => {
      const value = program(item);
      return isError(value) ? value : (given[position]?.matches(value) ?? toBoolean(value));
    };
  };
  // A test that reads the circle is put only to the rows that pass the others.
  const tests = [...tested, ...range.filters]
    .map((term, position) => ({ test: testOf(term, position), isLate: readsCircle(term) }))
    .sort((one, other) => Number(one.isLate) - Number(other.isLate))
    .map(({ test }) => test);
  const programs = columns.map(inside.compile);
  const condition = range.filters[0] ?? prefilter;
  const candidates = compileCandidates(range, condition, tested, span, byColumn, readsCircle);
  const [sought, given] = [candidates.sought, criteria.map(({ criterion }) => criterion)].map(
    (terms) => terms.map((term) => compiler.compile(term, compiler)),
  );

  /** It goes on past a row that has to wait, so that all such rows are asked for at once. */
  function gather(items: Int32Array, wanted: readonly Criterion[]): Result | ErrorValue {
    const lists = programs.map((): Value[] => []);
    let [isWaiting, error]: [boolean, ErrorValue?] = [false];
    let index = 0;
    for (; index < items.length && !order.isStuck; index++) {
      const item = items[index]!;
      let verdict: ReturnType<Test> = true;
      for (let at = 0; at < tests.length && verdict === true; at++)
        verdict = tests[at]!(item, wanted);
      if (verdict === WAITING) isWaiting = true;
      else if (isError(verdict)) error ??= verdict;
      if (verdict !== true) continue;
      for (let at = 0; at < programs.length; at++) {
        const value = programs[at]!(item);
        isWaiting ||= value === WAITING;
        lists[at]!.push(value);
      }
    }
    byColumn.visits.add(index, span);
    return isWaiting || order.isStuck ? WAITING : (error ?? take(lists.map(vectorOf)));
  }

  const results = new Map<string, Result | ErrorValue>();
  return (row) => {
    const keys = sought!.map((program) => program(row));
    const values = given!.map((program) => program(row));
    const all = [...inside.load(row), ...keys, ...values];
    if (all.includes(WAITING)) return WAITING;
    const wanted = values.filter((value): value is Plain => !isError(value)).map(readCriterion);
    const items = values.find(isError) ?? candidates.find(keys, wanted);
    if (isError(items)) return items;
    const { asked } = order;
    const quick = shortcut?.(items, wanted);
    if (quick !== undefined) return quick;
    if (order.isStuck || order.asked > asked) return WAITING;
    if (items.length <= FEW_ROWS && all.length > 0) return gather(items, wanted);
    const name = all.length > 0 ? JSON.stringify(all) : "";
    const result = results.has(name) ? results.get(name)! : gather(items, wanted);
    if (result !== WAITING) results.set(name, result);
    return result;
  };
}
