export { type Change, changeListOf, firstChangesOf, splitByRow } from "./change-list.ts";
export { simulationUses, selectionsOf } from "./prerequisites.ts";
export { renameAll, type Renaming } from "./renamings.ts";
export {
  removeTable,
  revertAll,
  revertCells,
  revertChanges,
  revertRows,
  revertTable,
} from "./revert.ts";
export { baselineOf } from "./baseline.ts";
