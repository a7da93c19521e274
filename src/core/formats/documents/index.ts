export type { Document, TableToSave, TextDocument } from "./document.ts";
export { globMatcher, readEntityFiles } from "./entity-files.ts";
export { BUILT_IN_FORMATS, readDocument } from "./read.ts";
export { writeDocument } from "./write.ts";
