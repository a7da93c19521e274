import { evaluateColumn } from "../../formula/index.ts";
import {
  BadInput,
  type Batch,
  EXACT_ROWS,
  type FailedRun,
  type Inputs,
  type Measure,
  measuresOf,
  type Model,
} from "../../model/index.ts";
import { seedOfRun } from "../../random/index.ts";
import {
  type Catalog,
  type CellAddress,
  type ColumnShape,
  ErrorValue,
  everyRow,
  fail,
  findNamed,
  freeName,
  gather,
  type Place,
  orUndefined,
  type Plain,
  sameJson,
  valueAt,
  type Vector,
  VectorBuilder,
  vectorOf,
} from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { validOrThrow } from "../config/index.ts";
import { filteredRows } from "../sheets/index.ts";
import { inputQuery, type Project, query } from "../state/index.ts";
import { atPlace } from "../tables/index.ts";
import { choicesFor, inputsFor, prepare, tableForRole } from "./model-rules.ts";
import { findModel, modelNamed } from "./models.ts";
import { sweepOf } from "./study-sweep.ts";

export const MAX_STUDY_RUNS = 1_000_000;
const DEFAULT_SEEDS = 100;
const SEED: Measure = {
  name: "seed",
  label: "Seed",
  note: "Reproduces this run, with the same inputs.",
};

/** Without its note and formula columns, since editing those must not start the runs again. */
const studySettings = inputQuery(
  (project, name: string) => {
    const declared =
      findNamed(project.config.studies, name) ?? fail({ table: name }, "there is no such study.");
    const {
      run,
      for: axes = {},
      with: inputs = {},
      seeds = DEFAULT_SEEDS,
      seed = "1",
      rows,
      exact = false,
    } = validOrThrow(declared);
    const { path } = declared;
    if (exact && rows !== undefined)
      fail(
        { config: [...path, "rows"] },
        'exact odds have a row for each outcome. Remove "rows" or "exact".',
      );
    const runs =
      exact || rows === EXACT_ROWS
        ? { seeds: 1, seed: "", rows: EXACT_ROWS }
        : { seeds, seed, rows };
    return { path, run, axes: Object.keys(axes), inputs, ...runs };
  },
  { equal: sameJson },
);

function modelOf(project: Project, name: string): Model {
  const { path, run, rows } = studySettings(project, name);
  const model = modelNamed(project, run, { config: [...path, "run"] });
  if (rows === EXACT_ROWS && !model.definition)
    fail(
      { config: [...path, "exact"] },
      `only a simulation has exact odds, and ${model.name} is none.`,
    );
  if (rows !== undefined && !Object.hasOwn(model.details, rows)) {
    const kinds = Object.keys(model.details).join(", ") || "none";
    fail(
      { config: [...path, "rows"] },
      `${model.name} has no rows named ${rows}. It has ${kinds}.`,
    );
  }
  return model;
}

const casesOf = query(
  (project, name: string): Inputs[] => {
    const { path, axes, inputs, seeds, rows: details } = studySettings(project, name);
    const model = modelOf(project, name);
    const catalog = project.catalogFor(name);
    const rows = filteredRows(project, name) ?? everyRow(catalog.shape(name)?.rowCount ?? 0);
    if (rows.length * seeds > MAX_STUDY_RUNS) {
      const [runs, limit] = [rows.length * seeds, MAX_STUDY_RUNS].map(formatCount);
      fail({ config: [...path, "seeds"] }, `${runs} runs is past the limit of ${limit}.`);
    }
    const refusal = model.refuseRuns?.(rows.length * seeds, details);
    if (refusal) fail({ config: [...path, "seeds"] }, refusal);
    const fed = axes.filter((axis) => model.inputs.some((input) => input.name === axis));
    const sources = { ...Object.fromEntries(fed.map((axis) => [axis, axis])), ...inputs };
    const columns = Object.entries(sources).map(
      ([input, source]) => [input, inputColumn(project, catalog, name, input, source)] as const,
    );
    try {
      return Array.from(rows, (row) =>
        inputsFor(
          project,
          model,
          Object.fromEntries(columns.map(([input, read]) => [input, read(row)])),
        ),
      );
    } catch (error) {
      if (error instanceof BadInput) fail({ config: [...path, "with"] }, error.message);
      throw error;
    }
  },
  { equal: sameJson },
);

function inputColumn(
  project: Project,
  catalog: Catalog,
  study: string,
  name: string,
  source: string | number,
): (row: number) => Plain {
  const { path, axes } = studySettings(project, study);
  const model = modelOf(project, study);
  const place = { config: [...path, "with", name] };
  const input =
    model.inputs.find((known) => known.name === name) ??
    fail(
      place,
      `${model.name} has no input named ${name}. It has ${model.inputs.map((known) => known.name).join(", ")}.`,
    );
  const words =
    input.kind === "key" ? choicesFor(project, input).map(({ key }) => key) : ["on", "off"];
  const isList = input.kind === "number" && input.allowsList && /^[\d\s,]+$/.test(String(source));
  if (typeof source === "number" || isList || (words.includes(source) && !axes.includes(source)))
    return () => source;
  const values = atPlace(place, () => evaluateColumn(source, study, catalog));
  return (row) => {
    const value = valueAt(values, row);
    return value instanceof ErrorValue ? fail(value.cell ?? place, value.cause) : value;
  };
}

export const studyBatchOf = query(
  (project, name: string): Batch => {
    const { seed, seeds, rows } = studySettings(project, name);
    const model = modelOf(project, name);
    // A bad rule is told before the inputs that it may spoil.
    prepare(project, model);
    const [cases, sweep] = [casesOf(project, name), sweepOf(project, name)];
    return { model: model.name, cases, seed, seeds, details: rows, sweep };
  },
  { equal: sameJson },
);

export const studyRowsOf = query((project, name: string) =>
  project.runtime.rowsOf(project, studyBatchOf(project, name)),
);

/**
 * `seed`, unless the odds are exact, and then the model's measures. One that shares a name with an
 * axis or with `seed` gets a number.
 */
export function studyColumns(project: Project, name: string): ColumnShape[] {
  return columnsOf(project, name, modelOf(project, name));
}

/** The same, but with only the declared metrics of a studio's code that cannot be run. */
export function knownStudyColumns(project: Project, name: string): ColumnShape[] {
  const model = findModel(project, studySettings(project, name).run);
  if (!model?.code) return studyColumns(project, name);
  return orUndefined(() => studyColumns(project, name)) ?? columnsOf(project, name, model);
}

function columnsOf(project: Project, name: string, model: Model): ColumnShape[] {
  const { axes, rows } = studySettings(project, name);
  const taken = new Set(axes);
  return [...(rows === EXACT_ROWS ? [] : [SEED]), ...measuresOf(model, rows)].map(
    ({ name: measure, note, unit, role, isWeight }) => {
      const column = freeName(measure, (candidate) => taken.has(candidate));
      taken.add(column);
      return {
        name: column,
        origin: "model",
        isWeight,
        note,
        unit,
        ref: role && tableForRole(project, role),
      };
    },
  );
}

export function studyValues(project: Project, name: string, column: string): Vector {
  const { runOfRow, columns, failures } = studyRowsOf(project, name);
  const known = studyColumns(project, name);
  const measure = known.findIndex((each) => each.name === column) - (known.length - columns.length);
  if (measure >= 0) return withErrors(columns[measure]!, failures);
  const { seed, seeds } = studySettings(project, name);
  return gather(
    vectorOf(Array.from({ length: seeds }, (_, run) => seedOfRun(seed, run))),
    runOfRow,
  );
}

/** A failed run's values are errors, so that no formula can pass over it as it would a blank. */
function withErrors(values: Vector, failures: readonly FailedRun[]): Vector {
  if (failures.length === 0) return values;
  const marked = new VectorBuilder(values);
  for (const { row, problem } of failures)
    marked.set(row, new ErrorValue("#N/A", problem.message, cellAt(problem.place)));
  return marked;
}

function cellAt(place: Place): CellAddress | undefined {
  if (!("table" in place)) return undefined;
  const { table, row, column } = place;
  return row === undefined || column === undefined ? undefined : { table, row, column };
}
