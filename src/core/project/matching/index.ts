export { comparable } from "./compared-rows.ts";
export { isLaterCopy } from "./copies.ts";
export { areVersions, matchRows } from "./match-rows.ts";
export { markOf, type MergeBase, readBase, storeBase, storedBaseSchema } from "./merge-base.ts";
export { OutsideChanges } from "./outside-changes.ts";
export {
  candidatesFor,
  countAlike,
  findByCells,
  type RowName,
  rowNamer,
  type RowNamer,
  rowNameSchema,
  rowNameText,
  savedKey,
} from "./row-names.ts";
export { rowFinder, samePlace, type TableVersion } from "./same-place.ts";
export { locationOf, tableAt, type TableLocation, tableLocationSchema } from "./table-location.ts";
