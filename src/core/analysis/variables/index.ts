export { movableAmong } from "./movable.ts";
export { cellNamedIn, cellsNamed, nameOfCell } from "./named-cells.ts";
export { rowsInPlay, rowsInPlayFor } from "./rows-in-play.ts";
export { type ColumnStep, columnStep, inSteps, isMultiple } from "./steps.ts";
export {
  clamped,
  columnBounds,
  editsFor,
  fittedVariableOf,
  freeColumns,
  nudged,
  numberCells,
  projectAt,
  STEP_TOLERANCE,
  valueOf,
  type Variable,
  variableOf,
} from "./variable.ts";
