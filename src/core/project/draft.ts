import { groupBy } from "../table/maps.ts";
import { z } from "../table/zod.ts";
import { readBase, storeBase, storedBaseSchema } from "./base.ts";
import type { Folder } from "./folder.ts";
import { loadLateCode } from "./late-code.ts";
import type { Conflict } from "./merge-table.ts";
import { type Merged, mergeFurther } from "./merge.ts";
import { loadFiles } from "./open.ts";
import { Pending } from "./outcome.ts";
import type { Project } from "./project.ts";
import { type StoredEdit, storedEditSchema, storeWithBases } from "./stored-edit.ts";

const DRAFT_VERSION = 1;

/** `base` is an index into the draft's `bases`. */
const draftEdits = z.array(
  z.intersection(storedEditSchema, z.object({ base: z.optional(z.int()) })),
);

const draftSchema = z.object({
  version: z.literal(DRAFT_VERSION),
  edits: draftEdits,
  conflicts: draftEdits,
  absorbed: z.optional(draftEdits),
  bases: z.optional(z.array(storedBaseSchema)),
});

/** Unsaved work, in a form that outlasts the page. */
export type Draft = Readonly<Record<"edits" | "conflicts" | "absorbed", readonly StoredEdit[]>>;

/** Undefined when there is nothing to keep. */
export function writeDraft(
  project: Project,
  conflicts: readonly Conflict[],
  absorbed: readonly StoredEdit[] = [],
): string | undefined {
  const [edits, waiting] = [storeWithBases(project), conflicts.map(({ edit }) => edit)];
  const byBase = groupBy([...edits, ...waiting, ...absorbed], ({ base }) => base);
  if (byBase.size === 0) return undefined;
  const bases = [...byBase.keys()].filter((base) => base !== undefined);
  const pack = (edit: StoredEdit) => ({ ...edit, base: edit.base && bases.indexOf(edit.base) });
  return JSON.stringify({
    version: DRAFT_VERSION,
    edits: edits.map(pack),
    conflicts: waiting.map(pack),
    absorbed: absorbed.map(pack),
    bases: bases.map((base) => storeBase(base, rowsNeededBy(byBase.get(base) ?? []))),
  } satisfies z.infer<typeof draftSchema>);
}

function rowsNeededBy(edits: readonly StoredEdit[]): number[] | "all" {
  if (edits.some((edit) => edit.kind === "column" && edit.after === undefined)) return "all";
  return edits
    .flatMap((edit) => ["row" in edit && edit.row.at, "follows" in edit && edit.follows?.at])
    .filter((row) => typeof row === "number");
}

export function readDraft(text: string): Draft | "newer" | "damaged" {
  try {
    const json: unknown = JSON.parse(text);
    const { version } = z.object({ version: z.number() }).parse(json);
    if (version > DRAFT_VERSION) return "newer";
    const draft = draftSchema.parse(json);
    const bases = (draft.bases ?? []).map(readBase);
    const unpack = (edits: typeof draft.edits = []) =>
      edits.map((edit) => ({ ...edit, base: bases[edit.base ?? -1] }));
    return {
      edits: unpack(draft.edits),
      conflicts: unpack(draft.conflicts),
      absorbed: unpack(draft.absorbed),
    };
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
  let merged: Merged = { project, edits: [], conflicts: [], absorbed: [] };
  try {
    for (const { edits, conflicts, absorbed } of drafts)
      merged = [absorbed, edits, conflicts].reduce(mergeFurther, merged);
    return merged;
  } catch (error) {
    if (!(error instanceof Pending) || "batch" in error.need) throw error;
    const { need } = error;
    if ("code" in need) await loadLateCode();
    const loaded = "files" in need ? await loadFiles(project, folder, need.files) : [];
    return restoreDrafts(project.renewed(loaded), folder, drafts);
  }
}
