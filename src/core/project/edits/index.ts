export { applyEdits, editedTables } from "./apply.ts";
export {
  changeCount,
  changedPaths,
  changesOf,
  ownRuns,
  settingChanges,
  structureChanges,
  tableChanges,
} from "./changes.ts";
export {
  drivenColumns,
  followAllFormulas,
  followFormula,
  withDrivenFollowing,
  withSweptValue,
} from "./driven.ts";
export {
  cellEdit,
  configEdit,
  configEdits,
  declareColumn,
  declareTable,
  destinationOf,
  notationAt,
} from "./edits.ts";
export { replaceSetting } from "./replace-setting.ts";
export {
  type Gesture,
  inSequence,
  inSequenceOfSteps,
  type LongGesture,
  plannedInSteps,
} from "./sequence.ts";
export { starterEdits } from "./starter.ts";
export { applyInSteps } from "./in-steps.ts";
