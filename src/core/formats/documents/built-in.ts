import { delimitedFormat } from "../delimited/index.ts";
import { FormatRegistry } from "../registry.ts";
import { jsonFormat } from "../tree/index.ts";

/** A `.txt` is delimited text unless JSON recognises it. */
export const BUILT_IN_FORMATS = new FormatRegistry([jsonFormat, delimitedFormat]);
