import { type FailedRun, type Input, type Inputs, measured } from "../../model/index.ts";
import {
  choicesFor,
  inputsFor,
  limitsFor,
  type Project,
  resolveOrUndefined,
  sourcesOf,
  type TaskControl,
} from "../../project/index.ts";
import { fail, orUndefined } from "../../table/index.ts";
import type { ChartPoint } from "../charts/index.ts";
import { batchOf, blamingInputs, summarise, type Summary, type Survey } from "../survey/index.ts";
import { cellNamedIn, fittedVariableOf, freeColumns, rowsInPlay } from "../variables/index.ts";
import { scaleOfCell, scaleOfInput } from "./span.ts";
import { runSweep, type Sweep, type SweepPoint } from "./sweep.ts";

type SurveyPoints = readonly SweepPoint<{
  /** Of every metric, so that another can be charted without running again. */
  readonly summaries: ReadonlyMap<string, Summary | undefined>;
  readonly failures: readonly FailedRun[];
}>[];

export interface SweptSurvey {
  readonly sweep: Sweep;
  readonly edited: SurveyPoints;
  readonly saved: SurveyPoints;
}

export type SweepPlan = ReturnType<typeof planSweep>;

/** What can be swept in a survey, and the cell or else the input that `asked` names. */
export function planSweep(project: Project, { model, inputs }: Survey, asked: string) {
  const columns = orUndefined(() => freeColumns(project, sourcesOf(project, [{ model }]))) ?? [];
  const inPlay = rowsInPlay(project, { model: model.name, cases: [inputs] });
  const cellAt = (text: string) =>
    cellNamedIn(project, text, columns, (table) => inPlay.get(table));
  const input =
    model.inputs.find(({ name }) => name === asked) ??
    model.inputs.find(({ kind }) => kind === "number") ??
    model.inputs[0];
  const [first] = input ? [] : columns;
  const cell = cellAt(asked) ?? (first && cellAt(`${first.table}.${first.column}`));
  if (cell) {
    const variable = fittedVariableOf(project, cell);
    const label = `${cell.table} · ${variable.label}`;
    return { columns, swept: cell, label, scale: scaleOfCell(variable) };
  }
  if (!input)
    fail({ file: model.name }, "it has no input, and reads no column of numbers to sweep.");
  const limits = orUndefined(() =>
    blamingInputs(model.name, () => limitsFor(project, model, inputs)),
  );
  const scale = scaleOfInput(input, limits?.[input.name]?.max);
  const choices = choicesOf(project, input);
  return { columns, swept: input.name, label: input.label, scale, choices };
}

/** An input with no span of numbers is swept through all of its choices. */
function choicesOf(project: Project, input: Input) {
  if (input.kind === "number") return undefined;
  if (input.kind === "switch") return ["off", "on"].map((key) => ({ key, label: key }));
  return orUndefined(() => choicesFor(project, input)) ?? [];
}

/** Runs a survey at each value, on the same seeds. An input's sweep is then repeated on the saved rules. */
export async function sweepSurvey(
  project: Project,
  survey: Survey,
  sweep: Sweep,
  { signal, onProgress }: TaskControl<SweptSurvey>,
): Promise<SweptSurvey> {
  const { model } = survey;
  const isOfInput = typeof sweep.swept === "string";
  function measure(side: Project, input: Inputs) {
    const inputs = isOfInput
      ? blamingInputs(model.name, () => inputsFor(side, model, { ...survey.inputs, ...input }))
      : survey.inputs;
    const rows = side.runtime.rowsOf(side, batchOf({ ...survey, inputs }));
    const summaries = new Map(
      model.metrics.map(({ name }) => [name, summarise(measured(rows, name))]),
    );
    return { summaries, failures: rows.failures };
  }
  let result: SweptSurvey = { sweep, edited: [], saved: [] };
  const run = (side: Project, name: "edited" | "saved") =>
    runSweep(side, sweep, measure, {
      signal,
      onProgress: (points) => onProgress((result = { ...result, [name]: points })),
    });
  const rulesOf = (side: Project) => resolveOrUndefined(side, () => side.prepare(model));
  const isCompared = isOfInput && (await rulesOf(project)) !== (await rulesOf(project.saved));
  await run(project, "edited");
  if (isCompared) await run(project.saved, "saved");
  return result;
}

/** A metric's mean at each value, amid its interval or the middle 90% of runs. Choices go by position. */
export function metricPoints(points: SurveyPoints, metric: string, showsRuns: boolean) {
  return points.map(({ value, result }, at): ChartPoint => {
    const { mean, percentiles } = result?.summaries.get(metric) ?? {};
    const [low, high] = showsRuns ? [percentiles?.[0], percentiles?.[4]] : [mean?.low, mean?.high];
    return { x: typeof value === "string" ? at : value, y: mean?.value ?? NaN, low, high };
  });
}
