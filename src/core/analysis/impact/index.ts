export type { ColumnShift } from "./column-shifts.ts";
export type { Difference } from "./compare-tables.ts";
export { type Diff, diffFolders } from "./diff.ts";
export { type Impact, impactOf, type TargetImpact } from "./impact.ts";
export { newProblems } from "./new-problems.ts";
export { cellQuantity, evaluateQuantity, type Quantity, sourcesOfQuantity } from "./quantity.ts";
export { type Lever, NUDGES, rankCells, type Ranking } from "./ranking.ts";
export { type Evaluation, hasMoved, type Shift } from "./shifts.ts";
export { changeText, groupsText, scopeText, shiftTexts, turnText } from "./wording.ts";
