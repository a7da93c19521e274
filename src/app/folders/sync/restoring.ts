import { sum } from "d3-array";
import {
  applyInSteps,
  type Merged,
  type Project,
  readDraft,
  resolve,
  restoreDrafts,
} from "../../../core/project/index.ts";
import { unpackChangeset } from "../../../core/runtime/index.ts";
import { pauser } from "../../../core/table/index.ts";
import { withEveryFile } from "../../state/page-runtime.ts";
import { requestJob } from "../../state/workers/request-job.ts";
import { notify } from "../../ui/notices.ts";
import { awaitWork } from "../../ui/steps.tsx";
import { type Claim, claimLeftDrafts } from "./draft-store.ts";

/** Reading more than this would hold up the page. */
const LARGE_BYTES = 1e6;

export interface Restored extends Omit<Merged, "edits"> {
  /** The drafts that went into it. They stay in storage until it has been stored itself. */
  readonly claims: readonly Claim[];
  readonly unreadable: readonly (Claim & { text: string; fault: "newer" | "damaged" })[];
}

/** Lays over a newly opened project whatever closed, reloaded or crashed tabs left unsaved. */
export async function restore(id: string, opened: Project): Promise<Restored> {
  // With storage switched off there are no drafts. The first edit says so.
  const left = await claimLeftDrafts(id).catch(() => []);
  const project = left.length > 0 ? await withEveryFile(opened) : opened;
  const blobs = left.map(({ content }) => content);
  const nothing = { project, conflicts: [], absorbed: [], claims: [], unreadable: [] };
  if (sum(blobs, ({ size }) => size) > LARGE_BYTES) {
    const restoring = awaitWork("Restoring unsaved edits", (stop) =>
      inWorker(project, blobs, stop),
    );
    // If no worker can be had, the page does it after all.
    const whole = await restoring.catch(() => undefined);
    if (whole === "stopped") {
      for (const { release } of left) release();
      notify("Your unsaved edits were not restored. They are kept, and come back with a reload.");
      return nothing;
    }
    if (whole) return { ...nothing, project: whole, claims: left };
  }
  const texts = await Promise.all(blobs.map((blob) => blob.text()));
  const read = left.map((claim, at) => ({ claim, text: texts[at]!, draft: readDraft(texts[at]!) }));
  const drafts = read.flatMap(({ draft }) => (typeof draft === "string" ? [] : [draft]));
  return {
    ...(await restoreDrafts(project, drafts)),
    claims: read.flatMap(({ claim, draft }) => (typeof draft === "string" ? [] : [claim])),
    unreadable: read.flatMap(({ claim, text, draft }) =>
      typeof draft === "string" ? [{ ...claim, text, fault: draft }] : [],
    ),
  };
}

async function inWorker(project: Project, blobs: readonly Blob[], signal: AbortSignal) {
  const changeset = await requestJob(project, "restore", blobs, { signal, onProgress() {} });
  if (!changeset) return undefined;
  const { base, edits } = await resolve(project, (current) => unpackChangeset(current, changeset));
  const [steps, pause] = [applyInSteps(base, edits), pauser()];
  for (let step = steps.next(); ; step = steps.next()) {
    signal.throwIfAborted();
    if (step.done) return step.value;
    await pause();
  }
}
