import { describeProblem } from "../../core/project/describe.ts";
import { causeOf } from "../../core/project/folder.ts";
import type { Merged } from "../../core/project/merge.ts";
import { readFolder, rebase } from "../../core/project/open.ts";
import type { Renumber } from "../../core/project/renumber.ts";
import { saveProject } from "../../core/project/save.ts";
import { invert } from "../../core/table/edit.ts";
import { notify } from "./notices.ts";
import { type Step, useWorkspace } from "./workspace.ts";

let queue: Promise<unknown> = Promise.resolve();

/** Saves and re-readings take turns, so that neither works from files that the other has replaced. */
function inTurn(task: () => Promise<void>): Promise<void> {
  const turn = queue.then(task);
  queue = turn.catch(() => undefined);
  return turn;
}

/** Takes in changes made outside the workbench, and moves the unsaved edits onto them. */
export function refresh(): Promise<void> {
  return inTurn(takeOutsideChanges);
}

async function takeOutsideChanges(): Promise<void> {
  const { folder, project: before } = useWorkspace.getState();
  const files = await readFolder(folder, before.saved.files);
  const { folder: folderNow, project } = useWorkspace.getState();
  if (folderNow !== folder) return;
  const known = project.saved.files;
  if (files.length === known.size && files.every((file) => known.get(file.path) === file)) return;
  // A big file that was loaded in the meantime would be unloaded again by this listing.
  if (known !== before.saved.files) return takeOutsideChanges();
  moveTo(rebase(project, files));
}

export function save(): Promise<void> {
  return inTurn(async () => {
    useWorkspace.setState({ isSaving: true });
    try {
      await writeEdits();
    } catch (error) {
      notify(`Nothing was saved, because ${causeOf(error)}. Your edits are kept.`, "error");
    } finally {
      useWorkspace.setState({ isSaving: false });
    }
  });
}

async function writeEdits(): Promise<void> {
  await takeOutsideChanges();
  const { folder, project, past } = useWorkspace.getState();
  if (project === project.saved) return notify("There are no changes to save.");
  const saved = await saveProject(project, folder);
  const now = useWorkspace.getState();
  if (now.folder !== folder) return;
  const meanwhile = editsBetween(past, now.past).map(saved.renumber);
  moveTo({ ...saved, project: saved.project.apply(meanwhile) });

  const written =
    saved.written.length > 0 ? `Saved ${saved.written.join(", ")}.` : "Nothing was saved.";
  if (saved.problems.length === 0) return notify(written, "success");
  const failures = saved.problems.map((problem) => describeProblem(problem, project));
  notify([written, ...failures, "The rest is kept as edits."].join("\n"), "error");
}

/** What was done and undone to get from one history to another. */
function editsBetween(earlier: readonly Step[], later: readonly Step[]) {
  const shared = earlier.findLast((step) => later.includes(step));
  const since = (steps: readonly Step[]) =>
    steps.slice(shared ? steps.indexOf(shared) + 1 : 0).flatMap((step) => step.edits);
  return [...invert(since(earlier)), ...since(later)];
}

function moveTo({ project, conflicts, renumber }: Merged & { renumber: Renumber }): void {
  const carry = (steps: readonly Step[]) =>
    steps.map(({ label, edits }) => ({ label, edits: edits.map(renumber) }));
  useWorkspace.setState((now) => ({
    project,
    conflicts: conflicts.length > 0 ? [...now.conflicts, ...conflicts] : now.conflicts,
    past: carry(now.past),
    future: carry(now.future),
  }));
}
