export { readDraft, restoreDrafts, writeDraft } from "./draft.ts";
export { foldEdits, withEditsFolded } from "./fold-edits.ts";
export type { Conflict } from "./merge-table.ts";
export { type Merged, mergeEdits } from "./merge.ts";
export { rebase } from "./rebase.ts";
export type { Renumber } from "./renumber.ts";
export { saveProject } from "./save.ts";
export { type StoredEdit, storedEditSchema, storeEdits } from "./stored-edit.ts";
export { writesInSteps, writesOf } from "./writes.ts";
