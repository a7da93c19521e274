import {
  compileContextOf,
  type Frame,
  isError,
  resolveFormula,
  rowNamedBy,
  spread,
  type Term,
  unaliased,
} from "../formula/index.ts";
import { type Project, readNamedFormula } from "../project/index.ts";
import { Dice } from "../random/index.ts";
import {
  type Catalog,
  everyRow,
  fail,
  getOrMake,
  type NamedFormula,
  type Problem,
  type Table,
  type Value,
  valueAt,
  valuesOf,
  type Vector,
  vectorOf,
} from "../table/index.ts";
import { bytesOf, type Exported } from "./output/index.ts";

const ROWS_SAMPLED = 400;
const MOST_USED_CASES = 60;
const PROBE_COUNT = 40;
/** Zero, both signs, halves that show how a game rounds, and the sizes that stats have. */
const PROBES = [0, 1, 2, 3, 5, 10, 25, 100, 0.1, 0.5, 2.5, -1];

/** Cases by their inputs' text. */
type Cases = Map<string, { readonly inputs: readonly Value[]; readonly result: Value }>;

function evaluate(term: Term, frame: Frame, catalog: Catalog): Vector {
  const context = compileContextOf(catalog);
  return spread(context.compile(term, context)(frame), frame.count);
}

/** What the formulas of `tables` pass to each named formula, and what comes back. */
function callsIn(tables: readonly Table[], catalog: Catalog) {
  const cases = new Map<string, Cases>();
  /** For each formula, the table whose row a parameter takes, where it takes one. */
  const rows = new Map<string, Map<string, string>>();

  /** Calls over whole columns have no one row's arguments, so they are passed by. */
  function gather(term: Term, frame: Frame): void {
    if (term.kind === "alias") gather(term.inner, frame);
    if ("args" in term) for (const arg of term.args) gather(arg, frame);
    if (term.kind !== "call" || term.range) return;
    const { name, parameters } = term.formula;
    const valuesFor = (part: Term) => evaluate(part, frame, catalog);
    const known = getOrMake(cases, name, () => new Map());
    addCases(known, term.args.map(valuesFor), valuesFor(term));
    for (const [position, arg] of term.args.map(unaliased).entries()) {
      const named = arg.kind === "cell" ? rowNamedBy(arg.path.at(-1)!, catalog) : undefined;
      if (named)
        getOrMake(rows, name, () => new Map()).set(parameters[position]!, named.shape.name);
    }
    gather(term.body, { ...frame, rows: undefined, inputs: term.inputs.map(valuesFor) });
  }

  for (const { name: table, columns, rowCount } of tables) {
    const sampled = sample([...everyRow(rowCount)], ROWS_SAMPLED, Dice.fromSeed(table));
    const frame = { count: sampled.length, rows: Int32Array.from(sampled), inputs: [] };
    for (const source of columns.flatMap(({ formula, driven }) => formula ?? driven ?? [])) {
      const { term } = resolveFormula(source, { kind: "rows", table }, catalog);
      if (term && frame.count > 0) gather(term, frame);
    }
  }
  return { cases, rows };
}

function addCases(cases: Cases, inputs: readonly Vector[], results: Vector): void {
  for (const [row, result] of valuesOf(results).entries()) {
    const values = inputs.map((input) => valueAt(input, row));
    if (!values.some(isError) && !isError(result))
      cases.set(JSON.stringify(values), { inputs: values, result });
  }
}

function sample<Item>(items: readonly Item[], most: number, dice: Dice): readonly Item[] {
  if (items.length <= most) return items;
  const stride = items.length / most;
  // One from each stretch, since an even step would keep meeting the same row of an inner axis.
  return Array.from(everyRow(most), (step) => {
    const [from, to] = [Math.floor(step * stride), Math.floor((step + 1) * stride)];
    return items[dice.between(from, Math.min(to, items.length) - 1)]!;
  });
}

/** The values worth passing for a parameter: a lookup's keys where it is one's key, else numbers. */
function probesFor(term: Term, position: number, catalog: Catalog): readonly Value[] | undefined {
  const inner = unaliased(term);
  const isOurs = (arg: Term | undefined) => {
    const given = arg && unaliased(arg);
    return given?.kind === "parameter" && given.position === position;
  };
  if (inner.kind === "query" && isOurs(inner.args[0]) && inner.args[1]?.range) {
    const keys = unaliased(inner.args[1]);
    const name = keys.kind === "cell" ? keys.path.at(-1) : undefined;
    const values = name ? valuesOf(catalog.values(name.table, name.column)) : [];
    if (values.length > 0) return values;
  }
  const parts = "args" in inner ? inner.args : [];
  return parts.map((part) => probesFor(part, position, catalog)).find(Boolean);
}

/** Made-up inputs. A formula that reads a row's cells can take none. */
function probe(formula: NamedFormula, catalog: Catalog): Cases | undefined {
  const scope = { kind: "formula", ...formula } as const;
  const { term } = resolveFormula(formula.source, scope, catalog, "values");
  if (!term) return undefined;
  const inputs = formula.parameters.map((parameter, position) => {
    const dice = Dice.fromSeed(formula.name).stream(parameter);
    const pool = probesFor(term, position, catalog) ?? PROBES;
    const draw = (index: number) => (index < pool.length ? pool[index]! : dice.pick(pool));
    return vectorOf(Array.from(everyRow(PROBE_COUNT), draw));
  });
  const cases: Cases = new Map();
  addCases(cases, inputs, evaluate(term, { count: PROBE_COUNT, rows: undefined, inputs }, catalog));
  return cases;
}

/** Inputs and results of each named formula: those that `tables` use, and then made-up ones. */
export function vectorsExport(project: Project, tables: readonly Table[]): Exported {
  const { catalog, config } = project;
  const calls = callsIn(tables, catalog);
  const notes: Problem[] = [];
  const entries = config.formulas.map(readNamedFormula).map((formula) => {
    const { name, parameters, source, path } = formula;
    const [error] = resolveFormula(source, { kind: "formula", name, parameters }, catalog).errors;
    if (error) fail({ config: path }, error.message);
    const probed = probe(formula, catalog);
    const used = sample([...(calls.cases.get(name) ?? [])], MOST_USED_CASES, Dice.fromSeed(name));
    const cases = [...new Map([...used, ...(probed ?? [])]).values()];
    if (cases.length === 0) {
      const message = "it has no test vectors: no column calls it, and numbers do not suit it.";
      notes.push({ place: { config: path }, message });
    }
    const rows = probed ? undefined : Object.fromEntries(calls.rows.get(name) ?? []);
    const heading = JSON.stringify({ name, parameters, rows, formula: source }).slice(0, -1);
    const lines = cases.map((each) => `\n    ${JSON.stringify(each)}`);
    return `\n  ${heading},"cases":[${lines.join(",")}\n  ]}`;
  });
  if (entries.length === 0) fail({ config: ["formulas"] }, "there are no named formulas to test.");
  const bytes = bytesOf([`[${entries.join(",")}\n]\n`]);
  return { files: new Map([["test-vectors.json", bytes]]), notes };
}
