import { type ErrorValue, everyRow, type Plain, type Vector } from "../../table/index.ts";
import type { Range, Term } from "../resolve/index.ts";
import type { Span } from "../syntax/index.ts";
import {
  type Criterion,
  intersectAll,
  isError,
  operandAt,
  Partition,
  partitionByValue,
  pick,
  readCriterion,
  spread,
  toBoolean,
  widthOf,
} from "../values/index.ts";
import { compileCandidates, wholeColumn } from "./candidates.ts";
import type { CompileContext, Frame, Program } from "./frame.ts";

/** The columns that an aggregate or a lookup reads, and the criteria that choose their rows. */
export interface ListRequest {
  readonly range: Range;
  readonly columns: readonly Term[];
  readonly criteria: readonly { readonly column: Term; readonly criterion: Term }[];
  /** A condition whose failing rows cannot change the result, and so may be left out. */
  readonly prefilter?: Term | undefined;
  readonly span: Span;
}

/** Takes the lists of one case. `rows` gives the rows of the table that they came from. */
type Take<Result> = (lists: readonly Vector[], rows: () => Int32Array) => Result;

/** Rows of a frame that see the same lists are one case, and share its result. */
export interface Cases<Result> {
  /** Over one row only, when every row is the same case. */
  readonly parts: Partition;
  readonly results: readonly (Result | ErrorValue)[];
}

/** The result of a case from its candidate rows and criteria, where there is a quick way to it. */
export type Shortcut<Result> = (
  rows: Int32Array,
  tests: readonly Criterion[],
) => Result | undefined;

export type ListProgram = <Result>(
  frame: Frame,
  take: Take<Result>,
  shortcut?: Shortcut<Result>,
) => Cases<Result>;

/** Rows to compute at once: enough to spread the cost of a call, few enough to stay in cache. */
const BATCH = 16_384;
const ONE_CASE = new Partition(1, new Int32Array(1));

export function casesOf(inputs: readonly Vector[]): Partition {
  const varying = inputs.filter((input) => input.numbers.length !== 1);
  return varying.length === 0
    ? ONE_CASE
    : intersectAll(varying.map(partitionByValue), widthOf(inputs));
}

export function compileLists(request: ListRequest, compiler: CompileContext): ListProgram {
  const { range, columns, criteria } = request;
  const isWhole = !range.isGroup && range.filters.length + criteria.length === 0;
  if (!isWhole || columns.some((column) => column.varies)) return compileCases(request, compiler);
  const wholes = columns.map((column) => wholeColumn(column, range, compiler));
  return (_frame, take) => {
    const lists = wholes.map((whole) => whole());
    return { parts: ONE_CASE, results: [take(lists, () => everyRow(lists[0]!.numbers.length))] };
  };
}

function compileCases(
  { range, columns, criteria, prefilter, span }: ListRequest,
  compiler: CompileContext,
): ListProgram {
  const outside: Term[] = [];
  const inside = (term: Term) => compiler.compile(term, { ...compiler, outside });
  const tested = criteria.map(({ column }) => column);
  const programs = {
    filters: range.filters.map(inside),
    tested: tested.map(inside),
    columns: columns.map(inside),
  };
  const candidates = compileCandidates(
    range,
    range.filters[0] ?? prefilter,
    tested,
    span,
    compiler,
  );
  const outer = [outside, candidates.sought, criteria.map(({ criterion }) => criterion)].map(
    (terms) => terms.map((term) => compiler.compile(term, compiler)),
  );

  return <Result>(frame: Frame, take: Take<Result>, shortcut?: Shortcut<Result>) => {
    const [inputs, sought, given] = outer.map((group) => group.map((program) => program(frame)));
    const parts = casesOf([...inputs!, ...sought!, ...given!]);
    const results = new Array<Result | ErrorValue>(parts.count);
    const cases: Case[] = [];
    for (let part = 0; part < parts.count; part++) {
      const row = parts.firstOf(part);
      const values = given!.map((vector) => operandAt(vector, row));
      const tests = values.filter((value): value is Plain => !isError(value)).map(readCriterion);
      const keys = sought!.map((vector) => operandAt(vector, row));
      const rows = values.find(isError) ?? candidates.find(keys, tests);
      const quick = isError(rows) || parts.count === 1 ? undefined : shortcut?.(rows, tests);
      if (isError(rows)) results[part] = rows;
      else if (quick !== undefined) results[part] = quick;
      else {
        cases.push({ part, row, rows, tests });
        compiler.visits.add(rows.length, span);
      }
    }
    for (let start = 0; start < cases.length;) {
      let [end, size] = [start, 0];
      while (end < cases.length && size < BATCH) size += cases[end++]!.rows.length;
      const batch = new Batch(cases.slice(start, end), size, inputs!);
      for (const filter of programs.filters) batch.keep(filter, (value) => toBoolean(value));
      programs.tested.forEach((column, position) =>
        batch.keep(column, (value, { tests }) => tests[position]!.matches(value)),
      );
      batch.finish(programs.columns, take, results);
      start = end;
    }
    return { parts, results };
  };
}

interface Case {
  readonly part: number;
  /** A row of the outer frame that is this case. */
  readonly row: number;
  readonly rows: Int32Array;
  readonly tests: readonly Criterion[];
  error?: ErrorValue;
}

/** The candidate rows of several cases, laid end to end so that they are computed together. */
class Batch {
  private readonly cases: readonly Case[];
  private readonly inputs: readonly Vector[];
  private readonly rows: Int32Array;
  private readonly ends: Int32Array;

  constructor(cases: readonly Case[], size: number, inputs: readonly Vector[]) {
    this.cases = cases;
    this.inputs = inputs;
    this.rows = new Int32Array(size);
    this.ends = new Int32Array(cases.length);
    let end = 0;
    cases.forEach(({ rows }, index) => {
      this.rows.set(rows, end);
      this.ends[index] = end += rows.length;
    });
  }

  /** Drops the rows that fail a test. An error in the test becomes the result of its case. */
  keep(program: Program, test: (value: Plain, within: Case) => boolean | ErrorValue): void {
    const { rows, ends } = this;
    const values = program(this.frame());
    let [position, kept] = [0, 0];
    this.cases.forEach((within, index) => {
      for (const end = ends[index]!; position < end; position++) {
        const value = operandAt(values, position);
        const verdict = isError(value) ? value : test(value, within);
        if (verdict === true) rows[kept++] = rows[position]!;
        else if (verdict) within.error ??= verdict;
      }
      ends[index] = kept;
    });
  }

  finish<Result>(
    columns: readonly Program[],
    take: Take<Result>,
    results: (Result | ErrorValue)[],
  ) {
    const frame = this.frame();
    const vectors = columns.map((column) => spread(column(frame), frame.count));
    this.cases.forEach(({ part, error }, index) => {
      const [start, end] = [this.ends[index - 1] ?? 0, this.ends[index]!];
      const lists = vectors.map(({ numbers, others }) => ({
        numbers: numbers.subarray(start, end),
        others: others?.slice(start, end),
      }));
      results[part] = error ?? take(lists, () => this.rows.subarray(start, end));
    });
  }

  private frame(): Frame {
    const count = this.ends.at(-1)!;
    const rows = this.rows.subarray(0, count);
    if (this.inputs.length === 0) return { count, rows, inputs: [] };
    const outerRows = new Int32Array(count);
    this.cases.forEach(({ row }, index) =>
      outerRows.fill(row, this.ends[index - 1] ?? 0, this.ends[index]),
    );
    return { count, rows, inputs: this.inputs.map((input) => pick(input, outerRows)) };
  }
}
