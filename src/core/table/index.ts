export {
  type CellEdit,
  type ColumnEdit,
  type ColumnId,
  type ColumnState,
  type ConfigEdit,
  type Edit,
  type FileEdit,
  invert,
  newId,
  reserveId,
  type RowId,
  type RowsEdit,
  type RowState,
  swapSides,
  type TableEdit,
  type MemberComments,
} from "./edit.ts";
export { type EntryRun, entryRuns, parsedRun } from "./entry-map.ts";
export {
  finished,
  isLongWork,
  mapInSteps,
  orFailureInSteps,
  pauser,
  withProgressRange,
  sortInSteps,
  type Steps,
} from "./steps.ts";
export { fingerprintOf, hashValues, valuesFingerprint } from "./fingerprint.ts";
export { cellLock, editLock, forbids, noteOf, structureLock } from "./locks.ts";
export { getOrMake, groupBy, runsOf, sameBytes, sameJson } from "./maps.ts";
export { memoize, once, withMemos } from "./memoize.ts";
export {
  exactlyNamed,
  fileNameOf,
  findNamed,
  foldName,
  freeName,
  freeNameAmong,
  type Named,
  namedIn,
  NameSet,
} from "./names.ts";
export {
  type CellAddress,
  type ColumnAddress,
  fail,
  Failure,
  type JsonPath,
  orFailure,
  orUndefined,
  type Place,
  type Problem,
} from "./problem.ts";
export { revise } from "./revise.ts";
export {
  columnState,
  entryOf,
  indexOfRow,
  pristine,
  type RevisedColumn,
  revisedValues,
  type Revision,
  rowIndexer,
  rowState,
  savedColumn,
  savedEntry,
  spellingOf,
} from "./revision.ts";
export type {
  CellNote,
  Entry,
  Notation,
  ParentTable,
  SourceColumn,
  SourceTable,
  Spelling,
  StructureChange,
} from "./source.ts";
export {
  type ArrayItems,
  type Catalog,
  type Column,
  columnShape,
  type ColumnShape,
  labelFor,
  type NamedFormula,
  type Reference,
  type Table,
  type TableShape,
} from "./table.ts";
export {
  COLUMN_TYPES,
  type ColumnType,
  ErrorValue,
  isHugeInteger,
  isNumeric,
  type Plain,
  type Value,
  valueText,
} from "./value.ts";
export {
  blankVector,
  bytesOfVector,
  everyRow,
  gather,
  type NonNumber,
  sameValues,
  valueAt,
  valuesOf,
  type Vector,
  VectorBuilder,
  vectorOf,
} from "./vector.ts";
export { described, optional, z } from "./zod.ts";
