import { delimitedFormat } from "../delimited/parse.ts";
import { FormatRegistry } from "../registry.ts";
import { jsonFormat } from "../tree/json/format.ts";

/** A `.txt` is delimited text unless JSON recognises it. */
export const BUILT_IN_FORMATS = new FormatRegistry([jsonFormat, delimitedFormat]);
