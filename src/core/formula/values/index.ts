export {
  bounded,
  compareNumbers,
  compareValues,
  DIVIDED_BY_ZERO,
  equalValues,
  isBlank,
  isError,
  quote,
  snapToWhole,
  toBoolean,
  toNumber,
  TOO_LARGE,
  TOO_LONG,
  toText,
} from "./coerce.ts";
export { type Criterion, findPattern, readCriterion, wildcard } from "./criteria.ts";
export { indexInSteps, indexOf, KeyIndex, keyOf, rowsWithKeys } from "./keys.ts";
export {
  areNumbers,
  byRow,
  type Fill,
  type Kernel,
  maskOf,
  newScratch,
  operandAt,
  pick,
  type Scratch,
  spread,
  widthOf,
  withFastPath,
} from "./operand.ts";
export { intersectAll, Partition, partitionByValue } from "./partition.ts";
