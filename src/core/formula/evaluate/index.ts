export { listOf, requestOf, valuePositions } from "./compile-aggregate.ts";
export { compileContextOf } from "./compile.ts";
export { bindFormula, evaluateBlocks, evaluateColumn, evaluateGroups, termOf } from "./evaluate.ts";
export { type Frame, wholeFrame } from "./frame.ts";
export { compileLists, type ListRequest } from "./lists.ts";
