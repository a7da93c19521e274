import { create } from "zustand";
import { causeOf, describeProblem } from "../../core/project/index.ts";
import { Failure } from "../../core/table/index.ts";
import { openInPage } from "../state/page-runtime.ts";
import { setErrorBanner, useErrorBanners } from "../state/error-banners.ts";
import { adopt, useWorkspace } from "../state/workspace.ts";
import { notify } from "../ui/notices.ts";
import { folderOf, remember, type Source } from "./sources.ts";
import { enqueue, refresh } from "./sync/disk.ts";
import { DraftKeeper } from "./sync/drafts.ts";
import { restore } from "./sync/restoring.ts";

/** Holds the id of what this tab has open, so that a reload comes back to it. */
export const OPEN_SOURCE_KEY = "balance-source";

interface OpenSource {
  readonly source?: Source;
  /** What runs for as long as that source is open. */
  readonly session?: { readonly drafts: DraftKeeper; readonly stopWatching: () => void };
  readonly isOpening: boolean;
}

export const useSource = create<OpenSource>(() => ({ isOpening: false }));

/** Opens what `choose` gives, if anything. On a failure it says why and leaves things as they were. */
export async function switchTo(choose: () => Promise<Source | undefined> | Source): Promise<void> {
  let source: Source | undefined;
  try {
    const chosen = (source = await choose());
    useSource.setState({ isOpening: true });
    if (chosen) await enqueue(() => open(chosen));
  } catch (error) {
    const text =
      error instanceof Failure
        ? error.problems.map((problem) => describeProblem(problem)).join("\n")
        : `${source?.name ?? "It"} could not be opened, because ${causeOf(error)}.`;
    const actions = [{ label: "Try again", run: () => void switchTo(choose) }];
    if (useSource.getState().source) notify(text, "error");
    else setErrorBanner("opening", { text, actions });
  } finally {
    useSource.setState({ isOpening: false });
  }
}

async function open(source: Source): Promise<void> {
  const { source: leaving, session } = useSource.getState();
  const folder = await folderOf(source);
  const project = await openInPage(folder);
  if (session && !(await session.drafts.flush()))
    throw new Error("your unsaved edits could not be kept. Save or revert them first");
  const old = useWorkspace.getState();
  const isSame = leaving?.id === source.id;
  // Its own draft has to be let go before it can be restored onto the newer files.
  if (isSame) await session?.drafts.stop();
  const restored = await restore(source.id, project);

  if (!isSame) void session?.drafts.stop();
  session?.stopWatching();
  useErrorBanners.setState(new Map(), true);
  adopt(restored.project, restored.conflicts, restored.absorbed);
  const drafts = new DraftKeeper(source.id, restored);
  useSource.setState({ source, session: { drafts, stopWatching: folder.watch(refresh) } });

  if (leaving && !isSame && (old.project !== old.project.saved || old.conflicts.length > 0))
    notify(`Your unsaved edits to ${leaving.name} are kept until you open it again.`);
  if (restored.project !== restored.project.saved) notify("Your unsaved edits have been restored.");
  await keepForReload(source);
}

async function keepForReload(source: Source): Promise<void> {
  try {
    await remember(source);
    sessionStorage.setItem(OPEN_SOURCE_KEY, source.id);
  } catch (error) {
    if (source.kind === "handle" || source.kind === "copy")
      notify(`After a reload you will have to open ${source.name} again: ${causeOf(error)}`);
  }
}
