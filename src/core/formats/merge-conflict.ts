import { fail } from "../table/index.ts";
import { lineAt } from "./lines.ts";

export const MERGE_CONFLICT =
  "the file has an unresolved merge conflict. Resolve it in a text editor.";

/** A lenient syntax would take the markers for data, and a strict one blame something else. */
export function refuseMergeConflict(file: string, text: string): void {
  const start = text.includes("<<<<<<< ") ? text.search(/^<{7} /m) : -1;
  if (start >= 0 && /^>{7} /m.test(text)) fail({ file, line: lineAt(text, start) }, MERGE_CONFLICT);
}
