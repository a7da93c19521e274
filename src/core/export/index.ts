export * from "./csharp/index.ts";
export { type Generation, recordMembers, writeGenerated } from "./generation.ts";
export {
  checkExports,
  enumHistoryOf,
  exportDirectory,
  hiddenListProblems,
  listedExports,
} from "./listed.ts";
export { withNestedEdits } from "./nesting.ts";
export * from "./output/index.ts";
export { jsonBytes, runAsJson, runStem } from "./runs.ts";
export { type ExportRequest, exportTables, recordsJson, usualTables } from "./tables.ts";
