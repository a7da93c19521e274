export {
  choicesFor,
  columnsReadBy,
  inputsFor,
  isEquipped,
  limitsFor,
  missingRoles,
  modelNamed,
  prepare,
  rulesFingerprint,
  tableForRole,
} from "./model-rules.ts";
export {
  MAX_STUDY_RUNS,
  studyBatchOf,
  studyColumns,
  studyRowsOf,
  studyValues,
} from "./study-table.ts";
