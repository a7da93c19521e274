export {
  choicesFor,
  columnsReadBy,
  inputsFor,
  hasRulesFor,
  limitsFor,
  missingRoles,
  modelClashes,
  prepare,
  rulesFingerprint,
  tableForRole,
  tableOfInput,
} from "./model-rules.ts";
export {
  codeModelNamed,
  codeModelsOf,
  findModel,
  modelNamed,
  modelsOf,
  simulationNamed,
  simulationsOf,
} from "./models.ts";
export {
  knownStudyColumns,
  MAX_STUDY_RUNS,
  studyBatchOf,
  studyColumns,
  studyRowsOf,
  studyValues,
} from "./study-table.ts";
export { problemOfFailures, runProblemsOf } from "./run-problems.ts";
