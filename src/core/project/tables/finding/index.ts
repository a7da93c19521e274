export { arrayTablesOf, withArrayTables } from "./array-tables.ts";
export { relevanceOf, statNamedBy, wordsOf } from "./balance-data.ts";
export {
  type Binding,
  bindingOf,
  bindingsOf,
  bindingSteps,
  configOf,
  entryFor,
  folderProblems,
  inlineFile,
  listedTables,
  sourceOf,
} from "./bindings.ts";
export { directoryOf, listingOf } from "./directory.ts";
export { openDocument, openFile, type Origin, readingOf, rememberDocument } from "./documents.ts";
export { directoryNamedBy, familiesOf } from "./families.ts";
export { describeRecord, filesOf, hasOwnStats, isOneRecord, originOfFile } from "./found-files.ts";
export { isCrowded, skimmer } from "./skimming.ts";
