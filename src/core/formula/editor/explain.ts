import {
  type Catalog,
  type CellAddress,
  findNamed,
  type Value,
  valueAt,
} from "../../table/index.ts";
import {
  addressFinder,
  compileContextOf,
  compileLists,
  type Frame,
  listOf,
  type ListRequest,
  previousRows,
  requestOf,
  termOf,
  valuePositions,
} from "../evaluate/index.ts";
import type { Arguments } from "../functions/index.ts";
import { type Term, type TermOf, unaliased } from "../resolve/index.ts";
import type { Span } from "../syntax/index.ts";
import { isError, operandAt } from "../values/index.ts";
import {
  cellsOfEachRow,
  type ExplainedStep,
  isStep,
  stepsIn,
  termsInside,
} from "./explain-parts.ts";

/** A formula's text, cut where a value stands in for a part of it. */
export type Filled = readonly (string | { readonly value: Value; readonly text: string })[];

/** One value and where it came from. The tree is worked out only as far as it is opened. */
export interface Explanation {
  /** As its parent's formula writes it, or the column's name. */
  readonly label: string;
  readonly value: Value;
  readonly cell?: CellAddress | undefined;
  /** For one of the rows that an aggregate or a lookup read. */
  readonly row?: Omit<CellAddress, "column">;
  /** In a branch of IF that this row does not take. */
  readonly isUnused?: boolean;
  /** Undefined for a source: a cell of a file, an axis or a model's metric. */
  readonly open?: (() => Working) | undefined;
}

export interface Working {
  /** The formulas that lead to the value, outermost first. */
  readonly formulas: readonly Filled[];
  readonly parts: readonly Explanation[];
  /** Rows that were read, but are too many to list. */
  readonly unlisted: number;
}

const LISTED_ROWS = 30;
const NO_WORKING: Working = { formulas: [], parts: [], unlisted: 0 };

/** One row of a formula's source. */
interface Setting {
  readonly source: string;
  readonly frame: Frame;
  readonly catalog: Catalog;
  /** In a line of a simulation, explains the name at a position of the frame's inputs. */
  readonly explainName?: (position: number, label: string, value: Value) => Explanation;
}

/** Opening a cell whose formula has errors throws its `FormulaError`. */
export function explainCell(cell: CellAddress, catalog: Catalog): Explanation {
  const { formula } = findNamed(catalog.shape(cell.table)!.columns, cell.column)!;
  const value = valueAt(catalog.values(cell.table, cell.column), cell.row);
  const open =
    formula === undefined ? undefined : () => explainFormula(formula, cell, catalog).open();
  return { label: cell.column, value, cell, open };
}

/** What a formula gives in a cell's row, whatever the cell holds. */
export function explainFormula(source: string, cell: CellAddress, catalog: Catalog) {
  const term = termOf(source, { kind: "rows", table: cell.table }, catalog);
  const setting = {
    source,
    catalog,
    frame: { count: 1, rows: Int32Array.of(cell.row), inputs: [] },
  };
  const open = () => explainTerm(term, { start: 0, end: source.length }, setting);
  return { label: cell.column, value: valueOf(term, setting), cell, open } satisfies Explanation;
}

function evaluateTerm(term: Term, { frame, catalog }: Setting) {
  const compiler = compileContextOf(catalog);
  return compiler.compile(term, compiler)(frame);
}

function valueOf(term: Term, setting: Setting): Value {
  return valueAt(evaluateTerm(term, setting), 0);
}

export function explainTerm(term: Term, span: Span, setting: Setting): Working {
  const isCall = isStep(term) && term.node.kind === "call";
  const steps = stepsIn(isCall ? termsInside(term) : [term], (part) => valueOf(part, setting));
  const beyond = isCall ? workInside(term, setting) : NO_WORKING;
  const parts = new Map<string, Explanation>();
  for (const { term: step, isUnused } of steps) {
    const part = explainStep(step, setting);
    if (part && (!isUnused || !parts.has(part.label))) parts.set(part.label, { ...part, isUnused });
  }
  return {
    formulas: [fill(span, steps, setting), ...beyond.formulas],
    parts: [...parts.values(), ...beyond.parts],
    unlisted: beyond.unlisted,
  };
}

function fill(span: Span, steps: readonly ExplainedStep[], setting: Setting): Filled {
  const { source } = setting;
  let copied = span.start;
  const pieces = steps.flatMap(({ term }) => {
    const { start, end } = term.node;
    const before = source.slice(copied, start);
    copied = end;
    return [before, { value: valueOf(term, setting), text: source.slice(start, end) }];
  });
  return [...pieces, source.slice(copied, span.end)].filter((piece) => piece !== "");
}

/** Undefined for a parameter, whose caller explains it. */
function explainStep(term: Term, setting: Setting): Explanation | undefined {
  const label = setting.source.slice(term.node.start, term.node.end);
  const inner = term.kind === "alias" ? term.inner : term;
  const core = chosenItem(unaliased(term), setting);
  if (core?.kind === "parameter") return undefined;
  const value = valueOf(term, setting);
  if (!core) return { label, value };
  const [input] = inner.kind === "apply" && !isStep(inner) ? inner.args : [];
  if (input?.kind === "parameter" && setting.explainName)
    return setting.explainName(input.position, label, value);
  if (core.kind !== "cell")
    return { label, value, open: () => explainTerm(inner, inner.node, setting) };
  const cell = addressFinder(core.path, setting.catalog)(Number(valueOf(core.at, setting)));
  return { ...explainCell(cell, setting.catalog), label, value };
}

/** For `params[stat]` in a short array, the column that this row picks, if any. Other terms stay. */
function chosenItem(term: Term, setting: Setting): Term | undefined {
  if (term.kind !== "apply" || term.node.kind !== "name" || !term.apply.chooses) return term;
  const position = Math.floor(Number(valueOf(term.args[0]!, setting)));
  const item = position > 0 ? term.args[position] : undefined;
  return item && item.kind !== "constant" ? chosenItem(unaliased(item), setting) : undefined;
}

/** What lies behind a call: a named formula's body, or the rows that were read. */
function workInside(term: Term, setting: Setting): Working {
  if (term.kind === "call") {
    const { source } = term.formula;
    const inputs = term.inputs.map((input) => evaluateTerm(input, setting));
    const inside = { ...setting, source, frame: { count: 1, rows: undefined, inputs } };
    return explainTerm(term.body, { start: 0, end: source.length }, inside);
  }
  if (term.kind === "stored") return workOfText(term, setting);
  if (term.kind === "previous") return workOfPrevious(term, setting);
  const listings =
    term.kind === "query"
      ? [listRows(requestOf(term), setting, term)]
      : termsInside(term).flatMap((arg) => (arg.range ? [listRows(listOf(arg), setting)] : []));
  return {
    formulas: [],
    parts: listings.flatMap(({ parts }) => parts),
    unlisted: listings.reduce((total, { unlisted }) => total + unlisted, 0),
  };
}

function workOfText({ args, inputs, bodies }: TermOf<"stored">, setting: Setting): Working {
  const source = valueOf(args[0]!, setting);
  const body = typeof source === "string" && bodies.get(source);
  if (!body || isError(body)) return NO_WORKING;
  const frame = {
    count: 1,
    rows: undefined,
    inputs: inputs.map((input) => evaluateTerm(input, setting)),
  };
  return explainTerm(body, { start: 0, end: source.length }, { ...setting, source, frame });
}

/** What was read in the row before, or else what stands in for it. */
function workOfPrevious({ table, args }: TermOf<"previous">, setting: Setting): Working {
  const row = previousRows(table, setting.catalog)[setting.frame.rows![0]!]!;
  const read = args[row < 0 ? 1 : 0]!;
  const frame = row < 0 ? setting.frame : { ...setting.frame, rows: Int32Array.of(row) };
  const working = explainTerm(read, read.node, { ...setting, frame });
  // A lone name has a line of its own below.
  return read.node.kind === "name" ? { ...working, formulas: [] } : working;
}

function argumentsOf(term: TermOf<"query">, setting: Setting): Arguments {
  const positions = valuePositions(term);
  return term.args.map((arg, position) =>
    positions.includes(position) ? valueOf(arg, setting) : undefined,
  );
}

function listRows(request: ListRequest, setting: Setting, term?: TermOf<"query">) {
  const { catalog, source } = setting;
  const read = compileLists(request, compileContextOf(catalog));
  const [found] = read(setting.frame, (lists, rows) => ({ lists, rows: rows() })).results;
  if (!found || isError(found)) return { parts: [], unlisted: 0 };
  const located = term?.query.locate?.(found.lists)(argumentsOf(term, setting));
  const columns = [...request.columns.keys()].slice(located === undefined ? 0 : -1);
  const hasError = (position: number) =>
    found.lists.some((list) => isError(valueAt(list, position)));
  const all =
    located === undefined
      ? [...found.rows.keys()]
      : [located].filter((position): position is number => !isError(position) && position >= 0);
  // Errors come first, so that the cause of a bad total is never among the unlisted rows.
  const listed = [
    ...new Set([...all.filter(hasError).slice(0, LISTED_ROWS), ...all.slice(0, LISTED_ROWS)]),
  ];

  const parts = listed.flatMap((position) =>
    columns.map((index): Explanation => {
      const column = request.columns[index]!;
      const row = { table: request.range.table, row: found.rows[position]! };
      if (request.range.lengths)
        return { label: `item ${row.row + 1}`, value: operandAt(found.lists[index]!, position) };
      const cells = cellsOfEachRow(column).map((cell) => {
        const label = source.slice(cell.node.start, cell.node.end) || cell.path.at(-1)!.column;
        return { ...explainCell(addressFinder(cell.path, catalog)(row.row), catalog), label };
      });
      if (unaliased(column).kind === "cell") return { ...cells[0]!, row };
      const { start, end } = unaliased(column).node;
      const value = operandAt(found.lists[index]!, position);
      const open = () => ({ formulas: [], parts: cells, unlisted: 0 });
      return { label: source.slice(start, end), value, row, open };
    }),
  );
  return { parts, unlisted: all.length - listed.length };
}
