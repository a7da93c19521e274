export { type Bins, densityOf, type Pairs } from "./density.ts";
export {
  type BatchRuns,
  compare,
  type Comparison,
  differences,
  finishedRows,
  type Paired,
  totalsByRun,
  valuesIn,
} from "./paired-runs.ts";
export { ATTEMPTS, rejectionsOf, retries } from "./rejections.ts";
export { outliersOf, summarise, type Summary } from "./summary.ts";
export {
  batchOf,
  blamingInputs,
  declareStudy,
  freeStudyName,
  runsWhere,
  studyOf,
  type Survey,
  SURVEY_SEED,
} from "./survey.ts";
