export { columnRead, inOrder, type Level, memoizedCatalog } from "./dimension.ts";
export {
  addDropped,
  type Dropped,
  groupingOf,
  problemOf,
  readDimension,
  requestQuery,
  type RowSelection,
  rowsWhere,
  rowsWithoutErrors,
  selectedRows,
  sourceShape,
} from "./grouping.ts";
export {
  blankGroups,
  isOfRow,
  type Measured,
  type MeasuredValues,
  measureGroups,
  measureOf,
  numberAt,
  numbersSummed,
  quantileOf,
  splitAggregate,
  splitCall,
  valuesCounted,
} from "./measure.ts";
export { weightsOf } from "./weights.ts";
