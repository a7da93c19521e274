export * from "./finding/index.ts";
export { arrayValues, editedOwners, savedRowFinder } from "./array-values.ts";
export { atPlace } from "./at-place.ts";
export {
  cellCheck,
  cellFaults,
  drivenValues,
  EMPTY_CELL,
  faultsSoFar,
  isDoubtfulCell,
  roundsHarmlessly,
} from "./cell-checks.ts";
export { lockAt, noteAt, sideEffectsOf, unknownCells } from "./cell-notes.ts";
export { circleOf, computedValues, filledDown } from "./circles.ts";
export {
  arraysOf,
  declarationOf,
  declaredColumns,
  declaredType,
  fileCell,
  fileNamerOf,
  fileRevisionOf,
  fileShape,
  isEmptyColumn,
  isTypeInferred,
  revisionOf,
  storedEntry,
  storedType,
  storedValue,
  storedValues,
  unsettledWarnings,
  viewOf,
} from "./file-table.ts";
export { isFormulaCell } from "./formula-cells.ts";
export { typeOfValues } from "./inference.ts";
export { cellLabel, isKey, keyColumn, keysOf, rowLabel, rowsNamedBy } from "./keys.ts";
export { judgeMismatch } from "./mixed-values.ts";
export {
  formulaEntries,
  formulaNamesOf,
  namedFormulaOf,
  nameOfFormula,
  readNamedFormula,
} from "./named-formulas.ts";
export { columnsNumbered, type NumberedSet, numberedSets, stemsOf } from "./numbered-columns.ts";
export { outOfBounds, typeMismatch } from "./type-mismatch.ts";
export { tableOf } from "./whole-table.ts";
