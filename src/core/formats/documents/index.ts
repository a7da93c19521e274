export { BUILT_IN_FORMATS } from "./built-in.ts";
export type { Document, TableToSave, TextDocument } from "./document.ts";
export { globMatcher, readEntityFiles } from "./entity-files.ts";
export { readDocument } from "./read.ts";
export { writeDocument } from "./write.ts";
