import type { Document, EditedTable, Written } from "./document.ts";

/** Splices the edits in. Throws a `Failure` unless the result reads back as the edited tables. */
export function writeDocument(document: Document, edited: readonly EditedTable[]): Written {
  return document.write(edited);
}
