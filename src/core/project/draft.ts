import { z } from "../table/zod.ts";
import type { Folder } from "./folder.ts";
import { loadLateCode } from "./late-code.ts";
import type { Conflict } from "./merge-table.ts";
import type { Merged } from "./merge.ts";
import { loadFiles } from "./open.ts";
import { Pending } from "./outcome.ts";
import type { Project } from "./project.ts";
import { storedEditSchema, storeEdits } from "./stored-edit.ts";

const DRAFT_VERSION = 1;

const draftSchema = z.object({
  version: z.literal(DRAFT_VERSION),
  edits: z.array(storedEditSchema),
  conflicts: z.array(storedEditSchema),
});

/** Unsaved work, in a form that outlasts the page. */
export type Draft = z.infer<typeof draftSchema>;

/** Undefined when there is nothing to keep. */
export function writeDraft(project: Project, conflicts: readonly Conflict[]): string | undefined {
  const draft: Draft = {
    version: DRAFT_VERSION,
    edits: storeEdits(project),
    conflicts: conflicts.map(({ edit }) => edit),
  };
  return draft.edits.length + conflicts.length > 0 ? JSON.stringify(draft) : undefined;
}

export function readDraft(text: string): Draft | "newer" | "damaged" {
  try {
    const json: unknown = JSON.parse(text);
    const { version } = z.object({ version: z.number() }).parse(json);
    return version > DRAFT_VERSION ? "newer" : draftSchema.parse(json);
  } catch {
    return "damaged";
  }
}

/** Lays drafts over a project one after another, loading any big files or code that they need. */
export async function restoreDrafts(
  project: Project,
  folder: Folder,
  drafts: readonly Draft[],
): Promise<Merged> {
  let merged: Merged = { project, edits: [], conflicts: [] };
  if (drafts.length === 0) return merged;
  // Most visits have no draft, and their first screen does without merging.
  const { mergeFurther } = await import("./merge.ts");
  try {
    for (const { edits, conflicts } of drafts)
      merged = mergeFurther(mergeFurther(merged, edits), conflicts);
    return merged;
  } catch (error) {
    if (!(error instanceof Pending) || "batch" in error.need) throw error;
    const { need } = error;
    if ("code" in need) await loadLateCode();
    const loaded = "files" in need ? await loadFiles(project, folder, need.files) : [];
    return restoreDrafts(project.renewed(loaded), folder, drafts);
  }
}
