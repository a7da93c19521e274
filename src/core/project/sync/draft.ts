import { groupBy, z } from "../../table/index.ts";
import { readBase, storeBase, storedBaseSchema } from "../matching/index.ts";
import { type Project, resolve } from "../state/index.ts";
import type { Conflict } from "./merge-table.ts";
import { type Merged, mergeEdits, mergeFurther } from "./merge.ts";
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

/** Lays drafts over a project one after another, waiting for any big files that they need. */
export function restoreDrafts(project: Project, drafts: readonly Draft[]): Promise<Merged> {
  const stored = drafts.flatMap(({ edits, conflicts, absorbed }) => [absorbed, edits, conflicts]);
  return resolve(project, () => stored.reduce(mergeFurther, mergeEdits(project, [])));
}
