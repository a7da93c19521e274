export { globMatcher, readEntityFiles } from "../formats/entity-files.ts";
export { MODELS } from "../models/registry.ts";
export { mergeEdits } from "./merge.ts";
