export { detectDialect } from "./dialect.ts";
export { findLayout, isLeftOut, type Layout } from "./layout.ts";
export { delimitedFormat } from "./parse.ts";
export { inQuotes } from "./quoting.ts";
export { isBlankRow } from "./row-kinds.ts";
export { cellValues, type Row, rowsFrom } from "./split.ts";
