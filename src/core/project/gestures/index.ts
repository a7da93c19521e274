export { calculation, isOperation, nudger } from "./calculate.ts";
export {
  assigning,
  type Assignments,
  type CellAssignment,
  type CopiedCell,
  whyTooManyCells,
  setCells,
  setCellsInSteps,
} from "./cells.ts";
export { addColumn, declarationsOf, expectSavable, moveColumns, removeColumns } from "./columns.ts";
export { calculated, conflictsOfTyping, fillGap } from "./enter.ts";
export { continueRuns, fillSeries, repeatFirst } from "./fill.ts";
export { findCells, replacedAfter, replaceInCells, type SearchOptions } from "./find.ts";
export { expectFreeColumn, expectFreeTable } from "./free-names.ts";
export { withKeysFollowed } from "./key-edits.ts";
export { cellInView, createLongTable, longTableOffers, parentOf } from "./long-tables.ts";
export { AmbiguousPaste, type Block, pasteBlock } from "./paste.ts";
export { referenceFinder } from "./references.ts";
export {
  keepsFileName,
  renameColumn,
  renameMentions,
  renameProperty,
  renameTable,
  whyNamedByFile,
} from "./rename.ts";
export {
  duplicateRowsInSteps,
  insertRowsInSteps,
  moveRows,
  removeRowsInSteps,
  withDrivenCells,
} from "./rows.ts";
export {
  expectFreeSimulation,
  namesInSimulation,
  renameInSimulation,
  renameSimulation,
  usesOfRemovedNames,
  usesOfSimulation,
} from "./simulations.ts";
export { createTable, ownEntry } from "./tables.ts";
export { brokenModels, type TableSelection, usesInSteps, usesOf } from "./uses.ts";
