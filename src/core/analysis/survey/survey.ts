import { BadInput, type Batch, type Inputs, type Model } from "../../model/index.ts";
import { configEdits, type Project, type StudyDeclaration } from "../../project/index.ts";
import { everyRow, fail, freeNameAmong } from "../../table/index.ts";
import { rowsWhere } from "../grouping/index.ts";

/** A study's own first seed, so that a survey that is kept need not be run again. */
export const SURVEY_SEED = "1";

/** One model with one set of inputs, over many seeds. */
export interface Survey {
  readonly model: Model;
  readonly inputs: Inputs;
  readonly seeds: number;
}

export function batchOf({ model, inputs, seeds }: Survey, details?: string): Batch {
  return { model: model.name, cases: [inputs], seed: SURVEY_SEED, seeds, details };
}

/** Turns a model's refusal of its inputs into a problem, at the `source` that they came from. */
export function blamingInputs<Value>(source: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) fail({ file: source }, error.message);
    throw error;
  }
}

/** The study that makes the same runs. Each of `axes` takes the place of the input of its name. */
export function studyOf(
  { model, inputs, seeds }: Survey,
  { axes, rows }: { axes?: StudyDeclaration["for"]; rows?: string } = {},
): StudyDeclaration {
  const fixed = Object.entries(inputs).filter(([name]) => !axes || !Object.hasOwn(axes, name));
  return { run: model.name, for: axes, with: Object.fromEntries(fixed), seeds, rows };
}

export function freeStudyName({ directory }: Project, { model }: Survey): string {
  return freeNameAmong(directory, `${model.name}Survey`);
}

export function declareStudy(project: Project, name: string, study: StudyDeclaration) {
  return configEdits(project, [[["studies", name], study]]);
}

/** The runs of a one-case study for which a formula holds, and those for which it gives an error. */
export function runsWhere({ catalog }: Project, study: string, source: string) {
  const rows = everyRow(catalog.shape(study)?.rowCount ?? 0);
  return rowsWhere(catalog, study, rows, { source, path: [] });
}
