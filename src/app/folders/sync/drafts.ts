import { shallow } from "zustand/shallow";
import { causeOf, type Merged, type Project, writeDraft } from "../../../core/project/index.ts";
import { once } from "../../../core/table/index.ts";
import { downloadChanges } from "../../export/downloads.ts";
import { hasLargeDraft, hasManyChanges, largeDraftOf } from "../../state/workers/large-draft.ts";
import { requestJob } from "../../state/workers/request-job.ts";
import { setErrorBanner } from "../../state/error-banners.ts";
import { useWorkspace } from "../../state/workspace.ts";
import { download } from "../../ui/download.ts";
import { type Claim, claimNewDraft, storeDraft } from "./draft-store.ts";
import type { Restored } from "./restoring.ts";

/** An edit is painted before it is stored. A draft that is slow to write is written less often. */
const DELAY_MS = 100;
const REST_PER_WRITING_MS = 10;
/** A draft of many changes takes seconds of another core, so it waits to see whether more follow. */
const LONG_DRAFT_DELAY_MS = 1000;

function offerUnreadable({ key, text, fault, release }: Restored["unreadable"][number]): void {
  release();
  const discard = () => storeDraft(key, undefined).then(() => setErrorBanner(key, undefined));
  setErrorBanner(key, {
    text:
      fault === "newer"
        ? "A newer version of the workbench left unsaved edits for this folder. They are kept for it."
        : "Unsaved edits from an earlier visit are damaged, and could not be restored.",
    actions: [
      { label: "Download them", run: () => download("unsaved edits.json", text) },
      { label: "Discard them", run: () => void discard() },
    ],
  });
}

/** The worker that answers queries has the tables indexed, but must not be kept from them for long. */
async function draftFromWorker(project: Project, signal: AbortSignal): Promise<Blob> {
  if (!hasManyChanges(project))
    return project.runtime.resolve(() => largeDraftOf(project), { signal, isPrivate: true });
  await new Promise((resume) => setTimeout(resume, LONG_DRAFT_DELAY_MS));
  signal.throwIfAborted();
  return requestJob(project, "draft", undefined, { signal, onProgress() {} });
}

type Unsaved = Pick<Merged, "project" | "conflicts" | "absorbed">;

/** Keeps the workspace's unsaved work in the browser for as long as one folder is open. */
export class DraftKeeper {
  private readonly own: Promise<Claim>;
  private readonly stopping = new AbortController();
  private replaced: readonly Claim[];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private delay = DELAY_MS;
  private hasFailed = false;
  /** What storage holds, or is about to. */
  private stored: { unsaved: object; isSafe: Promise<boolean> } | undefined;
  /** Present while a worker writes that draft. A page that is being left cannot wait for it. */
  private waiting: AbortController | undefined;
  /** Without this a browser may clear the drafts when its disk runs low. Firefox asks its user. */
  private readonly askToPersist = once(() => void navigator.storage?.persist().catch(() => false));

  constructor(id: string, { claims, unreadable }: Restored) {
    this.own = claimNewDraft(id);
    this.replaced = claims;
    unreadable.forEach(offerUnreadable);
    const { signal } = this.stopping;
    const unsubscribe = useWorkspace.subscribe(() => {
      this.timer ??= setTimeout(() => void this.flush({ mayWait: true }), this.delay);
    });
    signal.addEventListener("abort", unsubscribe);
    document.addEventListener("visibilitychange", () => void this.flush(), { signal });
    addEventListener("beforeunload", (event) => this.leave(event), { signal });
    void this.flush({ mayWait: true });
  }

  /** Says whether the unsaved work, if there is any, is safely stored. */
  flush({ mayWait = false } = {}): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { project, conflicts, absorbed } = useWorkspace.getState();
    // A project is renewed whenever a job ends, with the same edits.
    const { files, config, revisions } = project;
    const unsaved = { files, config, revisions, conflicts, absorbed };
    const { stored, waiting } = this;
    if (stored && shallow(stored.unsaved, unsaved) && (mayWait || !waiting)) return stored.isSafe;
    waiting?.abort();
    const isForWorker = mayWait && conflicts.length + absorbed.length === 0;
    this.waiting = isForWorker && hasLargeDraft(project) ? new AbortController() : undefined;
    this.stored = { unsaved, isSafe: this.store({ project, conflicts, absorbed }) };
    return this.stored.isSafe;
  }

  private async store({ project, conflicts, absorbed }: Unsaved): Promise<boolean> {
    const { replaced } = this;
    const signal = this.waiting?.signal;
    try {
      const { key } = await this.own;
      // If no worker can be had, the page writes the draft after all.
      const asked = signal && draftFromWorker(project, signal);
      const large = await asked?.catch(() => undefined);
      signal?.throwIfAborted();
      if (signal) this.waiting = undefined;
      const start = performance.now();
      const text = large ?? writeDraft(project, conflicts, absorbed);
      if (text !== undefined) this.askToPersist();
      this.delay = DELAY_MS + (performance.now() - start) * REST_PER_WRITING_MS;
      const replacedKeys = replaced.map((claim) => claim.key);
      await storeDraft(key, text, replacedKeys);
      for (const claim of replaced) claim.release();
      this.replaced = [];
      this.hasFailed = false;
      setErrorBanner("draft", undefined);
    } catch (error) {
      if (signal?.aborted) return this.stored?.isSafe ?? false;
      this.stored = undefined;
      this.hasFailed = project !== project.saved || conflicts.length > 0;
      const text = `This browser cannot keep your unsaved edits (${causeOf(error)}). Save before you leave.`;
      const actions = [{ label: "Download changes", run: downloadChanges }];
      setErrorBanner("draft", this.hasFailed ? { text, actions } : undefined);
    }
    return !this.hasFailed;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.flush();
    for (const claim of [await this.own, ...this.replaced]) claim.release();
  }

  private leave(event: BeforeUnloadEvent): void {
    // A large draft may not reach the disk before the page has gone.
    const isLate = this.waiting !== undefined && hasManyChanges(useWorkspace.getState().project);
    void this.flush();
    if (this.hasFailed || isLate) event.preventDefault();
  }
}
